#include "app/shell/start/help_dialog.h"

#include "app/shell/common/actions.h"
#include "app/shell/common/tabs.h"
#include "core/notation/catalogue.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>

namespace nimbridge {
namespace {

/// The first two, without those that stand in for them under another layout.
QList<QKeySequence> keysToList(const QAction& action)
{
    QList<QKeySequence> keys = action.shortcuts().mid(0, 2);
    keys.removeIf([](const QKeySequence& key) { return key.toString().back().script() == QChar::Script_Cyrillic; });
    return keys;
}

using namespace Qt::StringLiterals;

QString row(const QString& markup, const QString& text)
{
    return "<tr><td width='42%'>"_L1 + markup + "</td><td>"_L1 + text.toHtmlEscaped() + "</td></tr>"_L1;
}

QString section(const QString& title, const QString& body)
{
    return "<h3>"_L1 + title.toHtmlEscaped() + "</h3>"_L1 + body;
}

QString table(const QString& rows)
{
    return "<table width='100%' cellpadding='3'>"_L1 + rows + "</table>"_L1;
}

QString keyRow(const QString& keys, const QString& text)
{
    return row("<b>"_L1 + keys.toHtmlEscaped() + "</b>"_L1, text);
}

QString keyRows(const QMenu& menu, const QString& prefix = {})
{
    QString rows;
    for (const QAction* action : menu.actions()) {
        const QString name = prefix + withoutMnemonic(action->text());
        QStringList keys;
        for (const QKeySequence& key : keysToList(*action))
            keys += key.toString(QKeySequence::NativeText);
        if (const QMenu* submenu = QMenu::menuInAction(action))
            rows += keyRows(*submenu, name + u" ▸ "_s);
        else if (!keys.empty())
            rows += keyRow(keys.join(u"  /  "), name);
    }
    return rows;
}

} // namespace

HelpDialog::HelpDialog(const QMenuBar& menus, Topic topic, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Help"));
    auto* tabs = new QTabWidget;
    for (const auto& [title, page] : {std::pair{tr("Keys"), keysPage(menus)}, {tr("Notation"), notationPage()}}) {
        auto* text = named<QTextBrowser>("helpText");
        text->setAccessibleName(title);
        text->setOpenLinks(false);
        text->document()->setDocumentMargin(14);
        text->setHtml(page);
        connect(text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            emit exampleChosen(examples().at(link.path().toULongLong()).position);
            accept();
        });
        tabs->addTab(text, title);
    }
    tabs->setCurrentIndex(static_cast<int>(topic));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({tabs, buttons}));
    resize(parent->size() * 0.8);
}

QString HelpDialog::keysPage(const QMenuBar& menus)
{
    QString page =
        section(tr("On a board"), table(keyRow(u"← ↑ → ↓"_s, tr("Go from one part of the board to the next")) +
                                        keyRow(tr("Space, Enter"), tr("Click that part. With Shift, Shift-click it.")) +
                                        keyRow(tr("Esc"), tr("Call off a drag, a selection or a question")) +
                                        keyRow(tr("Tab"), tr("Go on to the buttons and lists"))));
    for (const QAction* action : menus.actions()) {
        if (const QString rows = keyRows(*QMenu::menuInAction(action)); !rows.isEmpty())
            page += section(withoutMnemonic(action->text()), table(rows));
    }
    return page;
}

// In the order of the keywords, with the ways to join terms after the last game that is a term.
std::vector<Example> HelpDialog::examples()
{
    std::vector<Example> all{{tr("A sum: move in exactly one part"), u"take(1..3) 9 + nim 4"_s},
                             {tr("Move in one or two parts at once"), u"upto(2) take(1) 1 1 1 2"_s},
                             {tr("Moore’s Nim: take from one or two heaps"), u"moore(2) 1 2 3"_s},
                             {tr("Whoever cannot move wins"), u"misere nim 1 1 2"_s}};
    std::ptrdiff_t ofTerms = 0;
    for (const GameKind& game : gameKinds()) {
        const std::vector<Example> own = std::ranges::find(gameViews(), game.name, &GameView::name)->offers().notation;
        const bool isTerm = game.keywords.front().parseTerm != nullptr;
        all.insert(isTerm ? all.begin() + ofTerms : all.end(), own.begin(), own.end());
        ofTerms += isTerm ? std::ssize(own) : 0;
    }
    return all;
}

QString HelpDialog::notationPage()
{
    QString rows;
    int index = 0;
    for (const auto& [meaning, position] : examples())
        rows += row("<a href='"_L1 + QString::number(index++) + "'><tt>"_L1 + position.toHtmlEscaped() + "</tt></a>"_L1,
                    meaning);
    return section(tr("Positions"),
                   tr("Click an example to open it. A number may be written 10^9 or 1e9, and can go up to 10^18.")
                           .toHtmlEscaped() +
                       table(rows)) +
           section(tr("Expressions"),
                   tr("Conditions and guesses use + - * / % ** & | ^ << >>, comparisons, and, or, not, “x if c else "
                      "y”, min, max, abs, gcd and popcount. Division rounds down, ** is a power and ^ is xor.")
                       .toHtmlEscaped()) +
           section(tr("Families"), tr("Tables, guesses and worksheets take a position with single letters in place of "
                                      "numbers, such as “take(l..r) n” or “stairs a b c”.")
                                       .toHtmlEscaped());
}

void connectHelpActions(Tabs& tabs, const Actions& actions)
{
    for (const auto& [action, topic] :
         {std::pair{actions.helpKeys, HelpDialog::Topic::Keys}, {actions.helpNotation, HelpDialog::Topic::Notation}}) {
        QObject::connect(action, &QAction::triggered, &tabs, [&tabs, first = topic] {
            auto* dialog = new HelpDialog(*tabs.mainWindow().menuBar(), first, tabs.window());
            QObject::connect(dialog, &HelpDialog::exampleChosen, &tabs, &Tabs::textChosen);
            dialog->show();
        });
    }
    QObject::connect(actions.about, &QAction::triggered, &tabs, [&tabs] {
        const QString text = HelpDialog::tr(
            "Nimbridge %1 teaches combinatorial games.\n\nIt is free software under the GNU General Public License, "
            "version 3 or later. Its lessons, and its Russian and Chinese translations, are model-written.");
        QMessageBox::about(tabs.window(), HelpDialog::tr("About Nimbridge"),
                           fill(text, {QCoreApplication::applicationVersion()}));
    });
}

} // namespace nimbridge
