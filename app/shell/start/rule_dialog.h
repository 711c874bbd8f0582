#pragma once

#include "ui/games/game_view.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>

namespace nimbridge {

/// Edits a position whose rule is typed. It underlines a fault, and lists the moves as one types. It deletes itself.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    /// With no text it opens on the first example.
    RuleDialog(const RuleEditing& editing, const QString& text, QWidget* parent);

signals:
    void positionChosen(const QString& position);
    void familyChosen(const QString& family);

private:
    void read();
    void showFault(const Error& error);

    QString m_position;
    QString m_family;
    Job m_job;
    QComboBox* m_examples = named<QComboBox>("ruleExamples");
    QPlainTextEdit* m_text = named<QPlainTextEdit>("ruleText");
    QLabel* m_note = named("ruleNote", wrappedLabel("error"));
    QLabel* m_heading = named("ruleHeading", plainLabel("heading"));
    QListWidget* m_moves = named<QListWidget>("ruleMoves");
    QPushButton* m_play = namedButton("rulePlay", tr("Play"));
    QPushButton* m_table = namedButton("ruleTable", tr("Tabulate"));
};

} // namespace nimbridge
