#include "app/shell/study/notes_pane.h"

#include "app/shell/study/study_page.h"
#include "ui/widgets/common/boxes.h"

#include <QTextDocument>

namespace nimbridge {

NotesPane::NotesPane()
{
    setKind(*this, "notes");
    m_text->setAccessibleName(tr("Notes"));
    m_text->setTabChangesFocus(true);
    setLayout(rowOf({{plainLabel("heading", tr("NOTES")), 0, Qt::AlignTop}, {m_text, 1}}, {.margins = {16, 8, 12, 8}}));
    setFocusProxy(m_text);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        // toPlainText would turn spaces that do not break into ones that do.
        if (auto* study = qobject_cast<StudyPage*>(m_page))
            study->session().setNotes(m_text->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'));
    });
    hide();
}

void NotesPane::follow(Page& page)
{
    const bool isDocument = page.study() == &page;
    if (m_page == &page && (isDocument || m_text->toPlainText() == page.notes()))
        return;
    m_page.clear();
    m_text->setPlainText(page.notes());
    m_text->setReadOnly(!isDocument);
    m_text->setPlaceholderText(
        isDocument ? tr("Your own notes, which are saved with the document and stay off the class’s screen")
                   : tr("There are no notes here."));
    m_page = &page;
}

} // namespace nimbridge
