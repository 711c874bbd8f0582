#include "app/shell/author/page_form.h"

#include "app/files/lesson_file.h"
#include "core/teach/markdown_lines.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

enum class BoardOpening : std::uint8_t { ToPlay, AsItIs, AsExercise };

BoardOpening openingOf(const LessonBlock& block)
{
    return block.ask                               ? BoardOpening::AsExercise
           : block.show == LessonBlock::Show::Play ? BoardOpening::ToPlay
                                                   : BoardOpening::AsItIs;
}

/// An exercise's written answer is for its own question only.
void openAs(LessonBlock& block, LessonBlock::Show show, std::optional<Ask> ask)
{
    if (block.ask != ask)
        block.dropClaims();
    if (ask)
        block.layers.clear();
    block.show = show;
    block.ask = ask;
    block.step.reset();
    block.holdsReply = false;
}

} // namespace

PageForm::PageForm()
{
    setKind(*this, "form");
    const auto describe = [](auto* field, const QString& name, const QString& help) {
        field->setAccessibleName(name);
        field->setPlaceholderText(help);
    };
    describe(m_heading, tr("Title of the page"), tr("Title of the page"));
    describe(m_text, tr("Text"),
             tr("What the class reads. Use **bold**, lists with -, and formulas such as $a_1 \\oplus a_2$."));
    describe(m_notes, tr("Notes"), tr("Notes, for your screen only"));
    describe(m_hints, tr("Hints"), tr("Your own hints, one on each line"));
    describe(m_task, tr("Words added to the question"), tr("Words added to the question"));
    describe(m_caption, tr("Caption"), tr("Caption"));
    m_ask->setAccessibleName(tr("The question"));
    m_ask->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QPlainTextEdit* field : {m_text, m_notes, m_hints, m_task}) {
        field->setTabChangesFocus(true);
        field->setProperty("kind", field == m_text ? u"long"_s : u"short"_s);
    }
    for (QPushButton* link : {m_insert, m_otherStarter, m_dropClaims})
        setKind(*link, "link");
    for (QWidget* wide : std::initializer_list<QWidget*>{m_gradual, m_holds, m_answer, m_goesOn, m_opens})
        wide->setMinimumWidth(1);
    fillInsertMenu();
    m_text->installEventFilter(this);
    arrange();
    connectFields();
    connectChoices();
    showLook({});
}

// Markdown joins two lines into one paragraph, so Enter after words leaves a blank line too.
bool PageForm::eventFilter(QObject* /*watched*/, QEvent* event)
{
    static const QRegularExpression staysTogether(uR"(\A\s*(?:\z|[-*+]\s|\d+[.)]\s|[|>]|```|~~~))"_s);
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const QTextCursor cursor = m_text->textCursor();
    if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
        !key->modifiers().testFlag(Qt::ShiftModifier) &&
        !cursor.block().text().left(cursor.positionInBlock()).contains(staysTogether) &&
        m_text->toPlainText().left(cursor.position()).count(u"```"_s) % 2 == 0)
        m_text->insertPlainText(u"\n"_s);
    return false;
}

void PageForm::fillInsertMenu()
{
    QMenu& menu = *m_insert->menu();
    menu.addAction(tr("Picture…"), this, &PageForm::pictureRequested)->setObjectName(u"insertPicture"_s);
    menu.addAction(tr("Point at what is highlighted"), this, &PageForm::cueRequested);
    QMenu* terms = menu.addMenu(tr("A term of the glossary"));
    connect(terms, &QMenu::aboutToShow, this, [this, terms] {
        for (const GlossaryEntry& entry : terms->isEmpty() ? glossary() : std::vector<GlossaryEntry>())
            terms->addAction(entry.term, this, [this, entry] { link(u"term:"_s + entry.key, entry.term); });
    });
}

void PageForm::link(const QString& target, const QString& words)
{
    const QString selected = m_text->textCursor().selectedText();
    m_text->insertPlainText(u"[%1](#%2)"_s.arg(selected.isEmpty() ? words : selected, target));
    m_text->setFocus();
}

void PageForm::arrange()
{
    m_boardPart = widgetOf(columnOf({plainLabel("heading", tr("THE BOARD OPENS")),
                                     m_opens,
                                     m_opensHelp,
                                     m_holds,
                                     m_answer,
                                     m_goesOn,
                                     m_ask,
                                     m_task,
                                     m_puzzle,
                                     m_hints,
                                     {m_otherStarter, 0, Qt::AlignLeft},
                                     m_caption},
                                    {QMargins(), 5}));
    QScrollArea* preview =
        scrolling(columnOf({m_fault, {m_dropClaims, 0, Qt::AlignLeft}, m_notices, m_preview, m_programsWords, spring()},
                           {{2, 2, 2, 2}, 6}));
    preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(columnOf(
        {m_heading, {m_text, 1}, rowOf({{m_gradual, 1}, m_insert}, noPadding), {preview, 1}, m_boardPart, m_notes},
        {{10, 8, 10, 8}, 6}));
}

void PageForm::connectFields()
{
    using Field = LessonDraft::Field;
    const auto onText = [this](QPlainTextEdit* field, Field kind, auto put) {
        connect(field, &QPlainTextEdit::textChanged, this, [=, this] {
            // toPlainText would turn spaces that do not break into ones that do.
            const std::string text = field->document()
                                         ->toRawText()
                                         .replace(QChar::ParagraphSeparator, u'\n')
                                         .replace(QChar::LineSeparator, u'\n')
                                         .remove(QChar::Null)
                                         .toStdString();
            emit typed([=](Lesson::Page& page) { put(page, text); }, kind);
        });
    };
    onText(m_text, Field::Text, [](Lesson::Page& page, const std::string& text) { page.typed = text; });
    onText(m_notes, Field::Notes, [](Lesson::Page& page, const std::string& text) { page.notes = text; });
    onText(m_task, Field::Words, [](Lesson::Page& page, const std::string& text) { page.block->text = text; });
    onText(m_hints, Field::OwnHints, [](Lesson::Page& page, const std::string& text) {
        page.block->hints.clear();
        for (const LessonLine& line : linesOf(text)) {
            if (!trimmed(line.text).empty())
                page.block->hints.emplace_back(line.text);
        }
    });
    connect(m_heading, &QLineEdit::textEdited, this, [this](const QString& text) {
        emit typed([=](Lesson::Page& page) { page.heading = text.simplified().toStdString(); }, Field::Heading);
    });
    connect(m_heading, &QLineEdit::returnPressed, m_text, qOverload<>(&QWidget::setFocus));
    connect(m_caption, &QLineEdit::textEdited, this, [this](const QString& text) {
        emit typed([=](Lesson::Page& page) { page.block->caption = text.toStdString(); }, Field::Words);
    });
    connect(m_gradual, &QCheckBox::clicked, this,
            [this](bool isOn) { emit typed([=](Lesson::Page& page) { page.isGradual = isOn; }, Field::None); });
    connect(m_holds, &QCheckBox::clicked, this, [this](bool holds) {
        emit typed([=](Lesson::Page& page) { page.block->holdsReply = holds; }, Field::None);
    });
    connect(m_dropClaims, &QPushButton::clicked, this,
            [this] { emit typed([](Lesson::Page& page) { page.block->dropClaims(); }, Field::None); });
    connect(m_puzzle, &PuzzleForm::edited, this, [this](const Puzzle& puzzle) {
        emit typed([=](Lesson::Page& page) { page.block->puzzle = puzzle; }, Field::Words);
    });
    connect(m_otherStarter, &QPushButton::clicked, this, &PageForm::otherStarterRequested);
}

void PageForm::connectChoices()
{
    using enum LessonBlock::Show;
    connect(m_opens, &Segmented::chosen, this, [this](int index) {
        emit openingChosen([opening = static_cast<BoardOpening>(index)](Lesson::Page& page) {
            if (opening != openingOf(*page.block))
                openAs(*page.block, opening == BoardOpening::ToPlay ? Play : Board,
                       opening == BoardOpening::AsExercise ? std::optional(Ask::Winner) : std::nullopt);
        });
    });
    connect(m_ask, &QComboBox::activated, this, [this] {
        emit openingChosen([ask = static_cast<Ask>(m_ask->currentData().toInt())](Lesson::Page& page) {
            openAs(*page.block, Board, ask);
        });
    });
    connect(m_answer, &QCheckBox::clicked, this, [this](bool shows) {
        emit openingChosen([shows](Lesson::Page& page) { openAs(*page.block, shows ? Answer : Board, std::nullopt); });
    });
    connect(m_goesOn, &QCheckBox::clicked, this, [this](bool goesOn) {
        emit openingChosen([goesOn](Lesson::Page& page) {
            page.block->show = goesOn ? Steps : Answer;
            page.block->step = page.block->step.value_or(0);
        });
    });
}

void PageForm::load(const Lesson::Page& page)
{
    const QSignalBlocker quiet(this);
    const LessonBlock block = page.block.value_or(LessonBlock());
    m_heading->setText(toQString(page.heading));
    m_heading->setCursorPosition(0);
    m_puzzle->load(block.puzzle);
    m_caption->setText(toQString(block.caption));
    m_caption->setVisible(!block.caption.empty());
    m_task->setVisible(!block.text.empty());
    const std::string hints =
        join(block.hints, "\n", [](const std::string& hint) { return toQString(hint).simplified().toStdString(); });
    for (const auto& [field, text] :
         {std::pair{m_text, page.typed}, {m_notes, page.notes}, {m_task, block.text}, {m_hints, hints}}) {
        const QSignalBlocker fieldQuiet(field);
        field->setPlainText(toQString(text));
    }
    showLook({});
    showProgramsWords({});
}

void PageForm::follow(const Lesson::Page& page, const QString& folder)
{
    m_preview->setText(toQString(page.text), folder);
    m_gradual->setChecked(page.isGradual);
    // They are kept in the block, which is at fault.
    for (QWidget* part : std::initializer_list<QWidget*>{m_gradual, m_notes})
        part->setEnabled(!page.fault);
    m_boardPart->setVisible(page.block.has_value());
    m_hasClaims = page.block && page.block->hasClaims();
    if (page.block)
        followBlock(*page.block);
}

void PageForm::followBlock(const LessonBlock& block)
{
    const BoardOpening opening = openingOf(block);
    const bool isAtStep = block.step || block.show == LessonBlock::Show::Steps;
    const auto sides = block.position()->sides();
    m_opens->setCurrent(static_cast<int>(opening));
    showOrHide(*m_opensHelp,
               opening == BoardOpening::ToPlay ? tr("The class moves first, and the computer replies.") : QString());
    m_holds->setVisible(opening == BoardOpening::ToPlay);
    m_holds->setChecked(block.holdsReply);
    m_answer->setVisible(opening == BoardOpening::AsItIs && !isAtStep);
    m_answer->setChecked(block.show == LessonBlock::Show::Answer);
    m_goesOn->setVisible(opening == BoardOpening::AsItIs && isAtStep);
    m_goesOn->setChecked(block.show == LessonBlock::Show::Steps);
    m_otherStarter->setVisible(sides.has_value());
    m_otherStarter->setText(sides ? say(sides->other.letStart) : QString());
    m_hints->setVisible(block.ask.has_value());
    m_task->setVisible(block.ask && (!block.text.empty() || block.ask == Ask::Build));
    m_puzzle->offer(block.ask);
    m_ask->setVisible(block.ask.has_value());
    m_ask->clear();
    const bool isGraph =
        block.showsStates || (block.position()->sum() && !sides && !block.position()->graphs().empty());
    for (const auto& [ask, name, isOffered] :
         {std::tuple{Ask::Winner, tr("Say who wins"), true},
          {Ask::Move, tr("Find a winning move"), true},
          {Ask::Count, tr("Count the winning moves"), true},
          {Ask::Beat, tr("Beat the computer"), true},
          {Ask::Value, tr("Find the value"), block.position()->hasValue()},
          {Ask::Worth, tr("Find the value"), sides && block.position()->sum()},
          {Ask::Class, tr("Classify the game"), sides.has_value()},
          {Ask::Labels, tr("Label every vertex P or N"), isGraph},
          {Ask::Values, tr("Give every vertex its value"), isGraph},
          {Ask::Sets, tr("Colour two trees or sets"), block.position()->takesSets()},
          {Ask::Formula, tr("Give a formula for the value"), true},
          {Ask::Condition, tr("Give a condition for losing"), true},
          {Ask::Build, tr("Build a position"), true},
          {Ask::Reduce, tr("Reduce it to Nim"), block.position()->hasValue()},
          {Ask::Flaw, tr("Find the false step"), true}}) {
        if (isOffered || block.ask == ask)
            m_ask->addItem(name, static_cast<int>(ask));
    }
    m_ask->setCurrentIndex(m_ask->findData(static_cast<int>(block.ask.value_or(Ask::Winner))));
}

void PageForm::showLook(const PageLook& look)
{
    showOrHide(*m_fault, look.fault);
    showOrHide(*m_notices, look.notices.join(u'\n'));
    m_dropClaims->setVisible(m_hasClaims && !look.fault.isEmpty());
}

void PageForm::showProgramsWords(const QString& words)
{
    showOrHide(*m_programsWords, words);
}

void PageForm::focusHeading()
{
    m_heading->setFocus();
    m_heading->selectAll();
}

void PageForm::insertText(const QString& markdown)
{
    QTextCursor cursor = m_text->textCursor();
    cursor.movePosition(cursor.atStart() ? QTextCursor::End : QTextCursor::EndOfBlock);
    cursor.insertText((cursor.atStart() ? QString() : u"\n\n"_s) + markdown);
}

} // namespace nimbridge
