#include "app/shell/author/board_pane.h"

#include "app/shell/learn/lesson_board.h"
#include "ui/boards/cues.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

namespace nimbridge {

BoardPane::BoardPane(QList<QAction*> buttons) : m_buttons(std::move(buttons))
{
    m_slide->setAccessibleName(tr("The page on the stage"));
    m_excuse->setMargin(20);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(columnOf({m_excuse, {m_slide, 1}}, noPadding));
}

void BoardPane::load(const Lesson::Page& page, bool isSamePage)
{
    const auto tool = isSamePage && m_board && (isEditing(m_board->tool()) || isMarking(m_board->tool()))
                          ? std::optional(m_board->tool())
                          : std::nullopt;
    m_opener.cancel();
    if (m_board) {
        // It may be in the middle of the very change that ends it.
        m_board->disconnect(this);
        m_board->hide();
        std::exchange(m_board, nullptr)->deleteLater();
    }
    m_excuse->hide();
    m_slide->setVisible(!page.block);
    if (page.block)
        m_opener.start(
            [block = *page.block](Budget& budget) {
                return openBlock(block, block.showsStates ? std::nullopt : std::optional(block.document), budget);
            },
            [this, block = *page.block, tool](const Result<OpenedBlock>& opened) {
                if (opened)
                    install(opened->opened, block.setting(opened->explanation), tool);
                else
                    showOrHide(*m_excuse, say(opened.error()));
            });
}

void BoardPane::install(const Opened& opened, const BoardSetting& setting, std::optional<Tool> tool)
{
    m_board = new StudyPage(opened, m_buttons, StudyPage::Shape::Bare);
    m_board->session().setComputer(std::nullopt);
    m_board->adopt(setting);
    if (tool)
        m_board->setTool(*tool);
    static_cast<QBoxLayout*>(layout())->addWidget(m_board, 1);
    m_document = m_board->session().document();
    m_setting = m_board->view().setting();
    connect(m_board, &Page::changed, this, &BoardPane::followBoard);
    emit changed();
}

void BoardPane::adopt(const LessonBlock& block)
{
    if (!m_board)
        return;
    m_isAdopting = true;
    const BoardSetting setting = block.setting(m_setting.explanation);
    if (!setting.step && m_board->tool() == Tool::Inspect)
        m_board->setTool(Tool::Play);
    m_board->adopt(setting);
    m_setting = m_board->view().setting();
    m_isAdopting = false;
}

void BoardPane::followBoard()
{
    const Document& document = m_board->session().document();
    const bool isNewDocument = !document.holdsSameAs(m_document) || document.cursor != m_document.cursor;
    if (!m_isAdopting && (isNewDocument || m_board->view().setting() != m_setting)) {
        m_document = document;
        m_setting = m_board->view().setting();
        emit edited(
            [this, isNewDocument](Lesson::Page& page) {
                if (isNewDocument)
                    takeDocument(*page.block, m_document);
                takeView(*page.block, *m_board);
            },
            isNewDocument ? LessonDraft::Field::None : LessonDraft::Field::Setting);
    }
    emit changed();
}

void BoardPane::letOtherSideStart()
{
    if (m_board) {
        const Document document = m_board->session().document();
        std::ignore = m_board->session().apply(
            {document.position(), Replace{document.position()->withOtherStarter(), document.layout}});
    }
}

QString BoardPane::takeHighlights()
{
    if (!m_board)
        return {};
    Document document = m_board->session().document();
    QString cue = cueOf(document);
    if (std::erase_if(document.annotations,
                      [](const Annotation& mark) { return mark.kind == Annotation::Kind::Highlight; }) > 0)
        std::ignore = m_board->session().apply({document.position(), Annotate{document.annotations}});
    return cue;
}

} // namespace nimbridge
