#include "app/shell/common/actions.h"

#include "ui/games/catalogue.h"

#include <QMenuBar>

namespace nimbridge {
namespace {

QAction* add(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys = {})
{
    QAction* action = menu->addAction(text);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcuts(keys);
    return action;
}

} // namespace

Actions::Actions(QMenuBar& bar)
{
    addFileMenu(bar);
    addEditMenu(bar);
    addGraphMenu(bar);
    addViewMenu(bar);
    addPresentMenu(bar);
    QMenu* help = bar.addMenu(tr("&Help"));
    helpKeys = add(help, "helpKeys", tr("&Keys"), {Qt::Key_F1});
    helpNotation = add(help, "helpNotation", tr("&Notation"), {Qt::SHIFT | Qt::Key_F1});
    about = add(help, "about", tr("&About Nimbridge"));
}

void Actions::addFileMenu(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu(tr("&File"));
    newBoard = menu->addMenu(tr("&New"));
    for (int place = 0; const StartCard& card : startCards())
        newBoard->addAction(card.main.title)->setData(place++);
    newBoard->addSeparator();
    QList<QKeySequence> ofFirst{QKeySequence::New};
    for (const Offers& offers : gameOffers()) {
        if (offers.blank)
            add(newBoard, "newBlank", offers.blank->title, std::exchange(ofFirst, {}))->setData(offers.blank->position);
    }
    newLesson = add(menu, "newLesson", tr("New &lesson"));
    addToLesson = add(menu, "addToLesson", tr("A&dd to lesson"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    startPage = add(menu, "startPage", tr("Start pa&ge"), {Qt::ALT | Qt::Key_Home});
    setUp = add(menu, "setUp", tr("&Set up…"), {Qt::CTRL | Qt::Key_G});
    writeRule = add(menu, "writeRule", tr("&Write a rule…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R});
    compare = add(menu, "compare", tr("Co&mpare two games…"));
    newTable = add(menu, "newTable", tr("&Tabulate a rule"), {Qt::CTRL | Qt::Key_R});
    open = add(menu, "open", tr("&Open…"), {QKeySequence::Open});
    recent = menu->addMenu(tr("Open &recent"));
    save = add(menu, "save", tr("Sa&ve"), {QKeySequence::Save});
    saveAs = add(menu, "saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    menu->addSeparator();
    exportBoard = add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::Key_E});
    exportChart = add(menu, "exportChart", tr("Export the c&hart…"));
    exportLesson = add(menu, "exportLesson", tr("E&xport the lesson…"));
    print = add(menu, "print", tr("&Print…"), {QKeySequence::Print});
    worksheet = add(menu, "worksheet", tr("&Worksheet…"));
    menu->addSeparator();
    closeTab = add(menu, "closeTab", tr("&Close tab"), {Qt::CTRL | Qt::Key_W});
    quit = add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
}

void Actions::addEditMenu(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu(tr("&Edit"));
    undo = add(menu, "undo", tr("&Undo"), {QKeySequence::Undo});
    redo = add(menu, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    edits.emplace_back(Edit::Cut, add(menu, "cut", tr("Cu&t"), {QKeySequence::Cut}));
    copy = add(menu, "copy", tr("&Copy"), {QKeySequence::Copy});
    copyImage = add(menu, "copyImage", tr("Copy as &image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    paste = add(menu, "paste", tr("&Paste"), {QKeySequence::Paste});
    edits.emplace_back(Edit::SelectAll, add(menu, "selectAll", tr("Select &all"), {QKeySequence::SelectAll}));
    menu->addSeparator();
    typePosition = add(menu, "typePosition", tr("Type a p&osition"), {Qt::CTRL | Qt::Key_L});
}

void Actions::addGraphMenu(QMenuBar& bar)
{
    graph = bar.addMenu(tr("&Graph"));
    const auto addEdit = [this](QMenu* menu, Edit edit, const char* name, const QString& text,
                                const QList<QKeySequence>& keys) {
        edits.emplace_back(edit, add(menu, name, text, keys));
    };
    editGraph = add(graph, "editGraph", tr("&Edit the graph"), {Qt::Key_E});
    editGraph->setCheckable(true);
    graph->addSeparator();
    addEdit(graph, Edit::AddVertex, "addVertex", tr("Add a &vertex"), {Qt::Key_V, Qt::Key_Insert});
    addEdit(graph, Edit::Connect, "connect", tr("&Connect in the order selected, or add a loop"), {Qt::Key_C});
    addEdit(graph, Edit::Rename, "rename", tr("&Rename"), {Qt::Key_F2});
    addEdit(graph, Edit::Delete, "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace});
    graph->addSeparator();
    addEdit(graph, Edit::AddToken, "addToken", tr("Add a &token"), {Qt::Key_T});
    addEdit(graph, Edit::RemoveToken, "removeToken", tr("Remove a t&oken"), {Qt::SHIFT | Qt::Key_T});
    addEdit(graph, Edit::MakeFirstTerminal, "firstTerminal", tr("Make it the &first terminal"), {Qt::Key_1});
    addEdit(graph, Edit::MakeSecondTerminal, "secondTerminal", tr("Make it the &second terminal"), {Qt::Key_2});
    graph->addSeparator();
    QMenu* move = graph->addMenu(tr("&Move"));
    addEdit(move, Edit::NudgeLeft, "moveLeft", tr("&Left"), {Qt::CTRL | Qt::Key_Left});
    addEdit(move, Edit::NudgeRight, "moveRight", tr("&Right"), {Qt::CTRL | Qt::Key_Right});
    addEdit(move, Edit::NudgeUp, "moveUp", tr("&Up"), {Qt::CTRL | Qt::Key_Up});
    addEdit(move, Edit::NudgeDown, "moveDown", tr("&Down"), {Qt::CTRL | Qt::Key_Down});
    tidy = add(graph, "tidyGraph", tr("T&idy"), {Qt::CTRL | Qt::Key_T});
}

void Actions::addViewMenu(QMenuBar& bar)
{
    view = bar.addMenu(tr("&View"));
    fit = add(view, "fit", tr("&Fit the board"), {Qt::Key_F, Qt::CTRL | Qt::Key_0});
    zoomIn = add(view, "zoomIn", tr("Zoom &in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    zoomOut = add(view, "zoomOut", tr("Zoom &out"), {QKeySequence::ZoomOut});
    view->addSeparator();
    boardMenu = add(view, "boardMenu", tr("Explanations and &layers…"), {Qt::Key_L});
    notes = add(view, "showNotes", tr("&Notes"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    notes->setCheckable(true);
    view->addSeparator();
}

// Clickers send PageDown and PageUp, F5 or Shift+F5 and Escape by turns, and B or a full stop.
void Actions::addPresentMenu(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu(tr("&Present"));
    present = add(menu, "present", tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    endPresenting = add(menu, "endPresenting", tr("&Stop presenting"), {Qt::Key_Escape});
    blank = add(menu, "blank", tr("&Blank the screen"), {Qt::Key_B, Qt::Key_Period});
    pointer = add(menu, "pointer", tr("Highlight the p&ointer"), {Qt::Key_P});
    menu->addSeparator();
    hideAnswers = add(menu, "hideAnswers", tr("&Hide answers"), {Qt::Key_H, Qt::CTRL | Qt::Key_H});
    reveal = add(menu, "revealMore", tr("&Reveal more"), {Qt::Key_R});
    mark = add(menu, "markBoard", tr("Mar&k the board"), {Qt::Key_K});
    holdReply = add(menu, "holdReply", tr("Hold the &computer’s reply"), {Qt::Key_W});
    menu->addSeparator();
    nextStep = add(menu, "nextStep", tr("&Next step"), {Qt::Key_PageDown});
    previousStep = add(menu, "previousStep", tr("&Previous step"), {Qt::Key_PageUp});
    menu->addSeparator();
    nextMove = add(menu, "nextMove", tr("One move &forward"), {Qt::ALT | Qt::Key_Right});
    previousMove = add(menu, "previousMove", tr("One move b&ack"), {Qt::ALT | Qt::Key_Left});
    firstMistake = add(menu, "rewind", tr("Rewind to the first &mistake"), {Qt::Key_M});
    resetPage = add(menu, "resetLessonPage", tr("Rese&t the page"), {Qt::Key_Home});
    // A clicker sends a key by its place, which under a Russian layout is another letter.
    for (QAction* action :
         {blank, pointer, hideAnswers, reveal, firstMistake, holdReply, boardMenu, editGraph, fit, mark}) {
        QList<QKeySequence> keys = action->shortcuts();
        for (const QKeySequence& key : action->shortcuts()) {
            if (const qsizetype at =
                    key.toString().size() == 1 ? QStringView(u"B.PHRMWLEFK").indexOf(key.toString()) : -1;
                at >= 0)
                keys += QKeySequence(u"ИЮЗРКЬЦДУАЛ"[at]);
        }
        action->setShortcuts(keys);
    }
    for (QAction* action : {present, blank, pointer, hideAnswers, holdReply, mark})
        action->setCheckable(true);
}

} // namespace nimbridge
