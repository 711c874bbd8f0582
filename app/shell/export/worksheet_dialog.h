#pragma once

#include "ui/export/worksheet_pages.h"
#include "ui/widgets/common/job.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSlider;
class QSpinBox;

namespace nimbridge {

class ImagePreview;
class Segmented;

/// Makes a sheet of problems and its key, over a live preview of their pages.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(QWidget* parent);

    void done(int result) override;

signals:
    /// A problem is to be opened in a tab.
    void problemChosen(const Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Made {
        Worksheet worksheet;
        std::array<std::vector<Sheet>, 2> pages;
    };

    void fillChoices();
    void arrange();
    Result<WorksheetRequest> request() const;
    void forget();
    void make();
    void showPage();
    void save();
    void tell(const char* kind, const QString& text);

    std::shared_ptr<const Made> m_made;
    Paper m_paper = Paper::Sheet;
    QTimer m_pause;
    Job m_maker;
    Job m_previewer;
    Job m_writer;

    QPlainTextEdit* m_families;
    QLineEdit* m_most;
    QSpinBox* m_count;
    QLineEdit* m_seed;
    QComboBox* m_outcome;
    QComboBox* m_format;
    QComboBox* m_theme;
    QSpinBox* m_problem;
    QPushButton* m_open;
    Segmented* m_papers;
    ImagePreview* m_preview;
    QSlider* m_page;
    QLineEdit* m_command;
    QLabel* m_note;
    QPushButton* m_save;
};

} // namespace nimbridge
