#pragma once

#include "ui/export/worksheet_pages.h"
#include "ui/widgets/common/image_preview.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/common/segmented.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

namespace nimbridge {

/// Makes a sheet of problems and its key, over a live preview of their pages.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(QWidget* parent);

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

    std::shared_ptr<const Made> m_made;
    Paper m_paper = Paper::Sheet;
    QTimer m_pause;
    Job m_maker;
    Job m_previewer;
    Job m_writer;

    QPlainTextEdit* m_families = named<QPlainTextEdit>("sheetFamilies");
    QLineEdit* m_most = named<QLineEdit>("sheetMost");
    QSpinBox* m_count = named<QSpinBox>("sheetCount");
    QLineEdit* m_seed = named<QLineEdit>("sheetSeed");
    QComboBox* m_outcome = named<QComboBox>("sheetOutcome");
    QComboBox* m_format = named<QComboBox>("sheetFormat");
    QComboBox* m_theme = named<QComboBox>("sheetTheme");
    QSpinBox* m_problem = named<QSpinBox>("sheetProblem");
    QPushButton* m_open = namedButton("sheetOpen", tr("Open in a tab"));
    Segmented* m_papers = new Segmented("sheetPaper", {tr("Problems"), tr("Answer key")});
    ImagePreview* m_preview = named<ImagePreview>("sheetPreview");
    QSlider* m_page = named<QSlider>("sheetPage");
    QLineEdit* m_command = named<QLineEdit>("sheetCommand");
    QLabel* m_note = named("sheetNote", wrappedLabel("quiet"));
    QPushButton* m_save = namedButton("sheetSave", tr("Save with the key…"));
};

} // namespace nimbridge
