#pragma once

#include "ui/export/lesson_export.h"
#include "ui/widgets/common/image_preview.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace nimbridge {

/// Writes a lesson as slides or a handout, over a preview of its pages.
class LessonDialog : public QDialog {
    Q_OBJECT
public:
    LessonDialog(LessonSource source, bool hidesAnswers, QWidget* parent);

private:
    Format format() const;
    ExportOptions options() const;
    void make();
    void showPage();
    void save();

    LessonSource m_source;
    std::shared_ptr<const std::vector<Sheet>> m_sheets;
    Job m_maker;
    Job m_previewer;
    Job m_writer;
    QComboBox* m_kind = named<QComboBox>("lessonKind");
    QCheckBox* m_students =
        named("lessonForStudents", new QCheckBox(tr("For students: no notes, and no answers to exercises")));
    QCheckBox* m_notes = named("lessonWithNotes", new QCheckBox(tr("With the speaker’s notes")));
    ImagePreview* m_preview = named<ImagePreview>("lessonPreview");
    QSlider* m_page = named("lessonPreviewPage", new QSlider(Qt::Horizontal));
    QLabel* m_note = named("lessonNote", wrappedLabel("quiet"));
    QPushButton* m_save = namedButton("lessonSave", tr("Save…"));
};

} // namespace nimbridge
