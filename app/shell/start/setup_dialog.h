#pragma once

#include <QDialog>

#include <array>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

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
    QComboBox* m_game;
    QFormLayout* m_form;
    std::array<QLineEdit*, 3> m_fields{};
    QSpinBox* m_atOnce;
    QCheckBox* m_misere;
    QLabel* m_notation;
    QLabel* m_fault;
    QPushButton* m_add;
    QPushButton* m_open;
};

} // namespace nimbridge
