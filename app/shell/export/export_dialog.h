#pragma once

#include "app/files/export_files.h"
#include "ui/export/export.h"
#include "ui/widgets/common/image_preview.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QDialog>
#include <QSlider>
#include <QSpinBox>

class QCheckBox;

namespace nimbridge {

/// Chooses how a figure is exported, over a live preview, and then saves, copies or prints it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `shown` is how the screen shows the source, which the dialog starts from.
    ExportDialog(ExportSource source, const ExportOptions& shown, QWidget* parent);

signals:
    /// Says what was done, just before the dialog closes.
    void exported(const QString& news);

private:
    struct Preview {
        QImage image;
        std::size_t count;
        Point size;
    };

    static Result<Preview> previewOf(Format format, const ExportSource& source, const ExportOptions& options,
                                     std::size_t index, Budget& budget);

    void fillChoices();
    void arrange();
    Format format() const;
    ExportOptions options() const;
    void suitFormat();
    void refresh();
    void showPreview(const Result<Preview>& preview);
    void save();
    static QString newsOf(const Written& written);

    void setBusy(bool isBusy);
    void finish(const Result<QString>& news);

    ExportSource m_source;
    ExportOptions m_shown;
    Job m_previewer;
    Job m_worker;

    QComboBox* m_format = named<QComboBox>("exportFormat");
    QComboBox* m_view = named<QComboBox>("exportView");
    QComboBox* m_run = named<QComboBox>("exportRun");
    QComboBox* m_theme = named<QComboBox>("exportTheme");
    QSpinBox* m_size = named<QSpinBox>("exportSize");
    QCheckBox* m_answers;
    QCheckBox* m_legend;
    QCheckBox* m_transparent;
    QCheckBox* m_handout;
    ImagePreview* m_preview = named<ImagePreview>("exportPreview");
    QSlider* m_page = named<QSlider>("exportPage");
    QLabel* m_note = named("exportNote", wrappedLabel("quiet"));
    QPushButton* m_save = namedButton("exportSave", tr("Save…"));
    QPushButton* m_copy = namedButton("exportCopy", tr("Copy"));
    QPushButton* m_print = namedButton("exportPrint", tr("Print…"));
};

} // namespace nimbridge
