#pragma once

#include "ui/widgets/common/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

#include <array>

class QLineEdit;

namespace nimbridge {

/// Sets up an impartial game from a form, and shows the notation that the form comes to. It deletes itself.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    explicit SetupDialog(QWidget* parent);

signals:
    void chosen(const QString& position);

private:
    void showForm();
    void preview();
    QString term() const;
    QString position() const;

    QStringList m_earlierTerms;
    QComboBox* m_game = named<QComboBox>("setupGame");
    QFormLayout* m_form = new QFormLayout;
    std::array<QLineEdit*, 3> m_fields{};
    QSpinBox* m_atOnce = named<QSpinBox>("setupAtOnce");
    QCheckBox* m_misere = new QCheckBox(tr("Misère: whoever cannot move wins"));
    QLabel* m_notation = named("setupNotation", wrappedLabel("notation"));
    QLabel* m_fault = wrappedLabel("error");
    QPushButton* m_add = namedButton("setupAdd", tr("Add another game to the sum"));
    QPushButton* m_open = namedButton("setupOpen", tr("Set up"));
};

} // namespace nimbridge
