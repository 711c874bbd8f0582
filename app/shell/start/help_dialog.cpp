#include "app/shell/start/help_dialog.h"

#include "app/shell/common/actions.h"
#include "app/shell/common/tabs.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>

namespace nimbridge {
namespace {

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
        for (const QKeySequence& key : action->shortcuts().mid(0, 2))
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
            emit exampleChosen(examples().at(link.path().toULongLong()).first);
            accept();
        });
        tabs->addTab(text, title);
    }
    tabs->setCurrentIndex(static_cast<int>(topic));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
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

std::vector<std::pair<QString, QString>> HelpDialog::examples()
{
    return {
        {u"nim 3 4 5"_s, tr("Nim: take any number from one heap")},
        {u"take(1..3) 21"_s, tr("Take 1 to 3 stones")},
        {u"take(1,4..6) 9"_s, tr("Take an amount from a set")},
        {u"take(squares) 30"_s, tr("Take a square. There are also primes, fibonacci and powers.")},
        {u"take(if 2*k >= n) 12"_s, tr("Take k from a heap of n where the condition holds")},
        {u"split(if a+b == n and a > 0) 9"_s, tr("Replace n by heaps a and b where the condition holds")},
        {u"octal(0.137) 10"_s, tr("An octal game")},
        {u"kayles 12"_s, tr("Kayles. There are also dawson, grundy and lasker.")},
        {u"wythoff 3 5"_s, tr("Take from one heap, or equally from both")},
        {u"stairs 2 1 3"_s, tr("Staircase Nim, from step 1 up")},
        {u"coins 1 5 6 7"_s, tr("Coins on these cells slide left without jumping")},
        {u"digraph{a->b->c; a->c} a a b"_s, tr("A directed graph, and the vertices that carry tokens")},
        {u"take(1..3) 9 + nim 4"_s, tr("A sum: move in exactly one part")},
        {u"upto(2) take(1) 1 1 1 2"_s, tr("Move in one or two parts at once")},
        {u"moore(2) 1 2 3"_s, tr("Moore’s Nim: take from one or two heaps")},
        {u"misere nim 1 1 2"_s, tr("Whoever cannot move wins")},
        {u"shannon{s--a--t; s--t; s--t} s t"_s, tr("A Shannon game, and its two terminals")},
        {u"bridgit 5"_s, tr("Bridg-it of order 5")},
        {u"bridgit 3 claimed(1,4) deleted(2) turn(cut)"_s, tr("A game under way. Edges are numbered from 1.")},
    };
}

QString HelpDialog::notationPage()
{
    QString rows;
    int index = 0;
    for (const auto& [position, meaning] : examples())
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
