#pragma once

#include "app/shell/common/opened.h"
#include "ui/widgets/common/job.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace nimbridge {

class Thumbnail;

/// The preview of a file or of pasted text: what it reads as, what was guessed, and a switch for each guess.
/// It shows itself only if there is a guess or an error to show, or the reading takes long, and deletes itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `load` fetches the bytes, on a worker.
    ImportDialog(const QString& name, const std::function<Result<QByteArray>()>& load, const InputOptions& options,
                 QWidget* parent);

signals:
    void imported(const Opened& opened);

private:
    void arrange();
    void setOptions(const InputOptions& options);
    InputOptions options() const;
    void read();
    void showReading(Result<Opened> opened);

    QString m_name;
    QByteArray m_bytes;
    std::optional<Opened> m_opened;
    Job m_job;
    QFormLayout* m_form;
    QComboBox* m_content;
    QComboBox* m_header;
    QComboBox* m_encoding;
    QLineEdit* m_tokens;
    QLineEdit* m_terminals;
    QPlainTextEdit* m_text;
    Thumbnail* m_thumbnail;
    QLabel* m_size;
    QLabel* m_note;
    QPushButton* m_open;
};

} // namespace nimbridge
