#include "app/shell/start/shannon_menu.h"

#include "app/shell/start/effort_dialog.h"
#include "core/games/shannon/families.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenuBar>
#include <QSpinBox>

namespace nimbridge {
namespace {

using Open = std::function<void(const QString&)>;

/// Asks for the numbers of a family of games, and makes the game off the GUI thread.
class FamilyDialog : public QDialog {
public:
    using Maker = std::function<Result<std::string>(Budget&)>;

    FamilyDialog(QWidget& window, const QString& title) : QDialog(&window), m_form(new QFormLayout(this))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
    }

    QSpinBox* addNumber(const char* name, const QString& label, std::pair<int, int> range, int value)
    {
        auto* box = new QSpinBox;
        box->setObjectName(QLatin1StringView(name));
        box->setRange(range.first, range.second);
        box->setValue(value);
        m_form->addRow(label, box);
        return box;
    }

    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices)
    {
        auto* box = new QComboBox;
        box->setObjectName(QLatin1StringView(name));
        box->addItems(choices);
        m_form->addRow(label, box);
        return box;
    }

    /// `read` is called when the dialog is accepted, and gives the work to do.
    void offer(const std::function<Maker()>& read, const Open& open)
    {
        QComboBox* first = addChoice("first", Words::tr("First move"), {Words::tr("Short"), Words::tr("Cut")});
        QLabel* fault = wrappedLabel("error");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_form->addRow(fault);
        m_form->addRow(buttons);
        const auto made = [this, first, fault, open](const Result<std::string>& game) {
            if (!game) {
                fault->setText(say(game.error()));
                return;
            }
            open(toQString(*game + (first->currentIndex() == 1 ? " turn(cut)" : "")));
            accept();
        };
        connect(buttons, &QDialogButtonBox::accepted, this, [this, read, made] { m_job.start(read(), made); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::rejected, this, [this] { m_job.cancel(); });
        QDialog::open();
    }

private:
    QFormLayout* m_form;
    Job m_job;
};

void offerBridgit(QWidget& window, const Open& open)
{
    auto* dialog = new FamilyDialog(window, Words::tr("Bridg-it"));
    const QSpinBox* order = dialog->addNumber("order", Words::tr("Order"), {1, 2000}, 5);
    dialog->offer([order] { return [n = order->value()](Budget&) { return "bridgit " + toText(n); }; }, open);
}

void offerGrid(QWidget& window, const Open& open)
{
    auto* dialog = new FamilyDialog(window, Words::tr("Grid"));
    const QSpinBox* columns = dialog->addNumber("columns", Words::tr("Columns"), {2, 30}, 4);
    const QSpinBox* rows = dialog->addNumber("rows", Words::tr("Rows"), {1, 30}, 3);
    dialog->offer([=] { return [x = columns->value(), y = rows->value()](Budget&) { return gridGame(x, y); }; }, open);
}

void offerComplete(QWidget& window, const Open& open)
{
    auto* dialog = new FamilyDialog(window, Words::tr("Complete graph"));
    const QSpinBox* vertices = dialog->addNumber("vertices", Words::tr("Vertices"), {2, 40}, 5);
    dialog->offer([=] { return [n = vertices->value()](Budget&) { return completeGame(n); }; }, open);
}

void offerRandom(QWidget& window, const Open& open)
{
    auto* dialog = new FamilyDialog(window, Words::tr("Random graph"));
    const QSpinBox* vertices = dialog->addNumber("vertices", Words::tr("Vertices"), {leastRandomVertices, 500}, 8);
    // In the order of ShannonClass.
    const QComboBox* winner = dialog->addChoice(
        "winner", Words::tr("Winner"), {Words::tr("Short"), Words::tr("Cut"), Words::tr("Whoever moves first")});
    const QSpinBox* seed = dialog->addNumber("seed", Words::tr("Seed"), {0, 999'999'999}, 1);
    const auto read = [=] {
        return [n = vertices->value(), kind = static_cast<ShannonClass>(winner->currentIndex()),
                from = seed->value()](Budget& budget) { return randomGame(n, kind, from, budget); };
    };
    dialog->offer(read, open);
}

std::vector<std::pair<QString, const char*>> instructiveGraphs()
{
    return {
        {Words::tr("One edge: whoever moves wins"), "shannon{s--t} s t"},
        {Words::tr("A double edge: Short wins"), "shannon{s--t; s--t} s t"},
        {Words::tr("Two paths, yet Cut wins"), "shannon{s--a; a--t; s--b; b--t} s t"},
        {Words::tr("Three paths, yet Cut wins"), "shannon{s--a; a--t; s--b; b--t; s--c; c--t} s t"},
        {Words::tr("The Wheatstone bridge: every opening wins"), "shannon{s--a; s--b; a--b; a--t; b--t} s t"},
        {Words::tr("K4: two trees use every edge"), "shannon{s--t; s--a; s--b; t--a; t--b; a--b} s t"},
        {Words::tr("Trees that leave vertices out"),
         "shannon{s--t; s--a; s--b; t--a; t--b; a--b; a--c; c--d; s--e; e--t} s t"},
        {Words::tr("One winning move for Short, three for Cut"), "shannon{s--a; s--a; a--t} s t"},
        {Words::tr("A triple edge is no better than a double"), "shannon{s--a; s--a; s--a; a--t} s t"},
        {Words::tr("Many edges, all in the wrong place"),
         "shannon{s--a; s--a; s--a; s--a; s--a; a--b; b--t; a--c; c--t} s t"},
        {Words::tr("A loop and a dead end"), "shannon{s--s; s--t; a--b; a--b; t--a} s t"},
        {Words::tr("Already separated"), "shannon{s--a; s--a; t--b; t--b} s t"},
        {Words::tr("K5: not planar, and Short wins"),
         "shannon{s--t; s--a; s--b; s--c; t--a; t--b; t--c; a--b; a--c; b--c} s t"},
        {Words::tr("K3,3 with adjacent terminals"),
         "shannon{s--t; s--c; s--d; a--t; a--c; a--d; b--t; b--c; b--d} s t"},
        {Words::tr("K3,3 with terminals on one side"),
         "shannon{s--b; s--c; s--d; t--b; t--c; t--d; a--b; a--c; a--d} s t"},
        {Words::tr("The Wagner graph: Cut wins with no dual"),
         "shannon{s--a; a--t; t--b; b--c; c--d; d--e; e--f; f--s; s--c; a--d; t--e; b--f} s t"},
        {Words::tr("The Petersen graph: Cut wins"),
         "shannon{s--a; a--t; t--b; b--c; c--s; s--d; a--e; t--f; b--g; c--h; d--f; f--h; h--e; e--g; g--d} s t"},
    };
}

} // namespace

void addShannonMenu(QMenuBar& bar, QWidget& window, const std::function<void(const QString& position)>& open)
{
    // Help stays last.
    auto* menu = new QMenu(Words::tr("Sha&nnon"), &bar);
    bar.insertMenu(bar.actions().value(bar.actions().size() - 1), menu);
    menu->addAction(Words::tr("Bridg-it…"), &window, [&window, open] { offerBridgit(window, open); });
    menu->addAction(Words::tr("Grid…"), &window, [&window, open] { offerGrid(window, open); });
    menu->addAction(Words::tr("Complete graph…"), &window, [&window, open] { offerComplete(window, open); });
    menu->addAction(Words::tr("Random graph…"), &window, [&window, open] { offerRandom(window, open); });
    QMenu* graphs = menu->addMenu(Words::tr("Instructive graphs"));
    for (const auto& [title, text] : instructiveGraphs())
        graphs->addAction(title, &window, [open, position = toQString(text)] { open(position); });
    menu->addSeparator();
    menu->addAction(Words::tr("Without brute force…"), &window, [&window] {
        auto* dialog = new EffortDialog(&window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace nimbridge
