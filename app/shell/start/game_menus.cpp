#include "app/shell/start/game_menus.h"

#include "app/shell/start/experiment_dialog.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenuBar>
#include <QSpinBox>

namespace nimbridge {
namespace {

using Open = std::function<void(const QString&)>;

/// Adds the control for one number, and gives the way to read it.
std::function<int()> addInput(QFormLayout& form, const Generator::Input& input)
{
    if (!input.choices.empty()) {
        auto* choice = named<QComboBox>(input.name);
        choice->addItems(input.choices);
        form.addRow(input.label, choice);
        return [choice] { return choice->currentIndex(); };
    }
    auto* number = named<QSpinBox>(input.name);
    number->setRange(input.least, input.most);
    number->setValue(input.usual);
    form.addRow(input.label, number);
    return [number] { return number->value(); };
}

/// Asks for a generator's numbers, and makes its game off the GUI thread.
class GeneratorDialog : public QDialog {
public:
    GeneratorDialog(QWidget& window, const Generator& generator, const Open& open) : QDialog(&window)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(generator.title);
        auto* form = new QFormLayout(this);
        std::vector<std::function<int()>> readers;
        for (const Generator::Input& input : generator.inputs)
            readers.push_back(addInput(*form, input));
        QLabel* fault = wrappedLabel("error");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form->addRow(fault);
        form->addRow(buttons);

        const auto made = [this, fault, open](const Result<std::string>& game) {
            if (!game) {
                fault->setText(say(game.error()));
                return;
            }
            open(toQString(*game));
            accept();
        };
        connect(buttons, &QDialogButtonBox::accepted, this, [this, readers, made, make = generator.make] {
            State numbers;
            for (const auto& read : readers)
                numbers.push_back(read());
            m_job.start([make, numbers](Budget& budget) { return make(numbers, budget); }, made);
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::rejected, this, [this] { m_job.cancel(); });
    }

private:
    Job m_job;
};

} // namespace

void addGameMenus(QMenuBar& bar, QWidget& window, const std::function<void(const QString& position)>& open)
{
    for (const Offers& offers : gameOffers()) {
        if (!offers.menu)
            continue;
        // Help stays last.
        auto* menu = new QMenu(offers.menu->title, &bar);
        bar.insertMenu(bar.actions().value(bar.actions().size() - 1), menu);
        for (const Generator& generator : offers.menu->generators)
            menu->addAction(generator.action, &window,
                            [&window, generator, open] { (new GeneratorDialog(window, generator, open))->open(); });
        QMenu* examples = menu->addMenu(offers.menu->examplesTitle);
        for (const Example& example : offers.menu->examples)
            examples->addAction(example.title, &window, [open, example] { open(example.position); });
        menu->addSeparator();
        for (const Experiment& experiment : offers.menu->experiments)
            menu->addAction(experiment.action, &window,
                            [&window, experiment] { (new ExperimentDialog(experiment, &window))->open(); });
    }
}

} // namespace nimbridge
