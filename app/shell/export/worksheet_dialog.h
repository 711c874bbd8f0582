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

    /// The board of the tab behind it, which can be put in the place of a problem.
    void offer(std::optional<Document> board);
    void load(const QString& path);
    /// Problems were changed by hand since the set was saved.
    bool hasUnsavedChanges() const { return m_isUnsaved && m_kept; }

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
    using Maker = std::function<Result<Worksheet>(Budget&)>;
    /// If that fails, a set that was made by hand stays as it was.
    void makeBy(const Maker& maker, const std::function<void()>& then = {});
    void adjust(const std::optional<Document>& document);
    void showRequest(const WorksheetRequest& request);
    void showButtons();
    void showChosenProblem();
    std::size_t chosenProblem() const;
    void saveSet();
    void showPage();
    void save();

    std::shared_ptr<const Made> m_made;
    /// A set that was adjusted or reopened. Only its title can be changed, until it is given up.
    std::optional<Worksheet> m_kept;
    std::optional<Document> m_offered;
    bool m_isUnsaved = false;
    /// The set before each change by hand.
    std::vector<Worksheet> m_earlier;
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
    QLineEdit* m_title = named<QLineEdit>("sheetTitle");
    QSpinBox* m_variants = named<QSpinBox>("sheetVariants");
    QSpinBox* m_level = named<QSpinBox>("sheetLevel");
    QSpinBox* m_variant = named<QSpinBox>("sheetVariant");
    QPushButton* m_again = namedButton("sheetAgain", tr("Draw again"));
    QPushButton* m_putBack = namedButton("sheetPutBack", tr("Take from the tab"));
    QPushButton* m_undo = namedButton("sheetUndo", tr("Undo"));
    QPushButton* m_afresh = namedButton("sheetAfresh", tr("Start afresh"));
    QPushButton* m_saveSet = namedButton("sheetSaveSet", tr("Save the set…"));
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
