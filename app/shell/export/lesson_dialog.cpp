#include "app/shell/export/lesson_dialog.h"

#include "app/files/export_files.h"
#include "app/shell/export/outlets.h"
#include "ui/picture/maths.h"
#include "ui/prose/markdown.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace nimbridge {

LessonDialog::LessonDialog(LessonSource source, bool hidesAnswers, QWidget* parent)
    : QDialog(parent), m_source(std::move(source))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export the lesson"));
    m_kind->addItems({tr("Slides, as PDF"), tr("Slides, as LaTeX for beamer"), tr("A4 handout, as PDF"),
                      tr("A4 handout, as LaTeX"), tr("Web page, for any browser")});
    m_kind->setAccessibleName(tr("Format"));
    m_preview->setAccessibleName(tr("Preview"));
    m_page->setAccessibleName(tr("Page of the preview"));
    m_page->setPageStep(1);
    m_students->setChecked(hidesAnswers);
    auto* close = namedButton("lessonClose", tr("Close"));
    close->setAutoDefault(false);
    m_save->setDefault(true);
    setLayout(columnOf({rowOf({m_kind, gapOf(12), {columnOf({m_students, m_notes}), 1}}),
                        {m_preview, 1},
                        m_page,
                        rowOf({{m_note, 1}, m_save, close})}));
    sizeDialog(*this, {880, 640});
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LessonDialog::make);
    for (const QCheckBox* box : {m_students, m_notes})
        connect(box, &QCheckBox::toggled, this, &LessonDialog::make);
    // Slides in PDF are what is projected, and have nowhere to hide notes.
    connect(m_kind, &QComboBox::activated, this,
            [this](int kind) { m_notes->setChecked(kind > 0 && format() != Format::Html); });
    connect(m_page, &QSlider::valueChanged, this, &LessonDialog::showPage);
    connect(m_save, &QPushButton::clicked, this, &LessonDialog::save);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    make();
}

Format LessonDialog::format() const
{
    constexpr std::array formats{Format::Pdf, Format::Tex, Format::Pdf, Format::Tex, Format::Html};
    return formats.at(m_kind->currentIndex());
}

// A web page is previewed as the handout that it prints as.
ExportOptions LessonDialog::options() const
{
    return {.hidesAnswers = m_students->isChecked(),
            .isHandout = m_kind->currentIndex() >= 2,
            .hasNotes = m_notes->isChecked() && format() != Format::Html};
}

void LessonDialog::make()
{
    m_sheets.reset();
    m_notes->setEnabled(!m_students->isChecked() && format() != Format::Html);
    m_save->setEnabled(false);
    setNote(*m_note, "quiet", tr("Drawing…"));
    m_maker.start([source = m_source, wanted = options()](Budget& budget) { return sheetsOf(source, wanted, budget); },
                  [this](Result<std::vector<Sheet>> sheets) {
                      if (!sheets) {
                          setNote(*m_note, "error", say(sheets.error().message));
                          return;
                      }
                      m_sheets = std::make_shared<const std::vector<Sheet>>(std::move(*sheets));
                      m_page->setMaximum(static_cast<int>(m_sheets->size()) - 1);
                      m_save->setEnabled(true);
                      showPage();
                  });
}

void LessonDialog::showPage()
{
    if (!m_sheets)
        return;
    setNote(
        *m_note, "quiet",
        format() == Format::Html
            ? tr("One file that steps through these pages, and marks the exercises unless their answers are hidden.")
            : fill(tr("Page %1 of %2"), {QString::number(m_page->value() + 1), QString::number(m_sheets->size())}));
    m_previewer.start([sheets = m_sheets, page = m_page->value()](
                          Budget& budget) { return Result<QImage>(glimpseOf((*sheets)[page], {}, budget)); },
                      [this](const Result<QImage>& image) { m_preview->setImage(image.value_or(QImage())); });
}

void LessonDialog::save()
{
    const QString name = m_source.file.isEmpty()
                             ? shownText(plainHeadingOf(m_source.lesson.title)).replace(u'/', u'-')
                             : QFileInfo(m_source.file).dir().filePath(QFileInfo(m_source.file).completeBaseName());
    const QString suggestion = name +
                               (format() == Format::Html ? QString()
                                : options().isHandout    ? u"-handout"_s
                                                         : u"-slides"_s) +
                               (options().hidesAnswers ? u"-students"_s : QString());
    Outlets::askForPath(*this, suggestion, endingOf(format()), {}, [this](const QString& path) {
        setNote(*m_note, "quiet", tr("Saving…"));
        m_writer.start([path, source = m_source,
                        wanted = options()](Budget& budget) { return exportTo(path, source, wanted, budget); },
                       [this, path](const Result<Written>& written) {
                           setNote(*m_note, written ? "strong" : "error",
                                   written ? fill(tr("Saved as %1."), {QDir::toNativeSeparators(path)}) + u' ' +
                                                 say(written->notices)
                                           : say(written.error()));
                       });
    });
}

} // namespace nimbridge
