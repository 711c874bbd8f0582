#pragma once

#include "ui/export/export.h"
#include "ui/widgets/common/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;

namespace nimbridge {

class ImagePreview;

/// Chooses how a figure is exported, over a live preview, and then saves, copies or prints it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `shown` is how the screen shows the source, which the dialog starts from.
    ExportDialog(ExportSource source, const ExportOptions& shown, QWidget* parent);

    void done(int result) override;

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
    void refresh();
    void showPreview(const Result<Preview>& preview);
    void save();

    void setBusy(bool isBusy);
    void finish(const Result<QString>& news);

    ExportSource m_source;
    ExportOptions m_shown;
    Job m_previewer;
    Job m_worker;

    QComboBox* m_format;
    QComboBox* m_view;
    QComboBox* m_run;
    QComboBox* m_theme;
    QSpinBox* m_size;
    QCheckBox* m_answers;
    QCheckBox* m_legend;
    QCheckBox* m_transparent;
    QCheckBox* m_handout;
    ImagePreview* m_preview;
    QSlider* m_page;
    QLabel* m_note;
    QPushButton* m_save;
    QPushButton* m_copy;
    QPushButton* m_print;
};

} // namespace nimbridge
