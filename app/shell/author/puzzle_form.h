#pragma once

#include "core/teach/lesson.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QWidget>

namespace nimbridge {

/// The fields that some kinds of exercise need besides their position.
class PuzzleForm : public QWidget {
    Q_OBJECT
public:
    PuzzleForm();

    void load(const Puzzle& puzzle);
    /// Shows only the fields of this kind.
    void offer(std::optional<Ask> ask);

signals:
    void edited(const Puzzle& puzzle);

private:
    Puzzle m_puzzle;
    std::vector<std::pair<QLineEdit*, std::string Puzzle::*>> m_fields;
    QPlainTextEdit* m_lines = new QPlainTextEdit;
};

} // namespace nimbridge
