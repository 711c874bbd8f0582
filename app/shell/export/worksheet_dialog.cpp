#include "app/shell/export/worksheet_dialog.h"

#include "app/files/export_files.h"
#include "app/shell/export/outlets.h"
#include "core/base/limits.h"
#include "core/base/scanner.h"
#include "core/notation/catalogue.h"
#include "ui/games/catalogue.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/chance.h"

#include <QDir>
#include <QFormLayout>

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

/// A key for loose figures is a PDF.
QString keyPathFor(const QString& sheet, Format format)
{
    return sheet.chopped(endingOf(format).size()) + u"-key"_s + endingOf(format == Format::Tex ? format : Format::Pdf);
}

Result<Number> numberIn(const QLineEdit& field, const QString& name)
{
    const std::string text = field.text().trimmed().toStdString();
    Scanner scanner(text);
    const auto number = scanner.number(limits::stones);
    if (!number || !scanner.atEnd())
        return badInput({ProgramPhrase::BadOptionValue, name.toStdString(), text, "0..10^18"});
    return *number;
}

} // namespace

WorksheetDialog::WorksheetDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Worksheet"));
    fillChoices();
    arrange();
    sizeDialog(*this, {960, 640});

    constexpr std::chrono::milliseconds pauseInTyping{250};
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseInTyping);
    connect(&m_pause, &QTimer::timeout, this, &WorksheetDialog::make);
    connect(m_families, &QPlainTextEdit::textChanged, this, &WorksheetDialog::forget);
    for (const QLineEdit* field : {m_most, m_seed})
        connect(field, &QLineEdit::textChanged, this, &WorksheetDialog::forget);
    connect(m_count, &QSpinBox::valueChanged, this, &WorksheetDialog::forget);
    connect(m_outcome, &QComboBox::currentIndexChanged, this, &WorksheetDialog::forget);
    for (const QComboBox* box : {m_theme, m_format})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::showPage);
    connect(m_page, &QSlider::valueChanged, this, &WorksheetDialog::showPage);
    connect(m_papers, &Segmented::chosen, this, [this](int index) {
        m_paper = static_cast<Paper>(index);
        showPage();
    });
    // The dialog is kept with its problems, so a search that is under way is the only thing to stop.
    connect(this, &QDialog::finished, this, [this] {
        m_pause.stop();
        m_maker.cancel();
    });
    connect(m_save, &QPushButton::clicked, this, &WorksheetDialog::save);
    connect(m_open, &QPushButton::clicked, this, [this] {
        emit problemChosen(m_made->worksheet.problems[m_problem->value() - 1].document);
        accept();
    });
    forget();
}

void WorksheetDialog::fillChoices()
{
    constexpr int seedsOffered = 10'000;
    QStringList families;
    for (const Offers& offers : gameOffers())
        families += offers.families;
    m_families->setPlainText(families.join(u'\n'));
    m_families->setTabChangesFocus(true);
    m_families->setProperty("kind", u"notation"_s);
    m_most->setText(u"8"_s);
    m_count->setRange(1, static_cast<int>(WorksheetRequest::mostProblems));
    m_count->setValue(10);
    m_seed->setText(QString::number(freshSeed() % seedsOffered));
    m_outcome->addItem(tr("Any"));
    m_outcome->addItem(tr("The first player wins"), toQString(keyOf(Outcome::Win)));
    m_outcome->addItem(tr("The second player wins"), toQString(keyOf(Outcome::Loss)));
    for (const NamedSide* side : namedSides())
        m_outcome->addItem(say(side->wins), toQString(side->key));
    for (const auto& [text, format] : {std::pair{tr("PDF document"), Format::Pdf},
                                       {tr("LaTeX document"), Format::Tex},
                                       {tr("A TikZ picture for each problem"), Format::Tikz},
                                       {tr("An SVG drawing for each problem"), Format::Svg}})
        m_format->addItem(text, static_cast<int>(format));
    m_theme->addItem(tr("Print, in grey"), static_cast<int>(ThemeName::Print));
    m_theme->addItem(tr("Light"), static_cast<int>(ThemeName::Light));
    m_papers->setCurrent(0);
    m_problem->setMinimum(1);
    m_problem->setAccessibleName(tr("The problem to open"));
    m_preview->setAccessibleName(tr("Preview"));
    m_page->setAccessibleName(tr("Page of the preview"));
    m_page->setOrientation(Qt::Horizontal);
    m_page->setPageStep(1);
    m_command->setReadOnly(true);
    m_command->setAccessibleName(tr("The same from the command line"));
    m_command->setToolTip(m_command->accessibleName());
    m_command->setProperty("kind", u"notation"_s);
}

void WorksheetDialog::arrange()
{
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(wrappedLabel(
        "quiet", tr("One family a line. Letters stand for numbers, and digraph and shannon make random graphs.")));
    m_families->setAccessibleName(tr("Families"));
    form->addRow(m_families);
    form->addRow(tr("Numbers and vertices &up to"), m_most);
    form->addRow(tr("&Problems"), m_count);
    form->addRow(tr("S&eed"), m_seed);
    form->addRow(tr("&Outcome"), m_outcome);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Theme"), m_theme);
    form->addRow(tr("Adjust a drawing"), rowOf({m_problem, {m_open, 1}}));

    auto* close = namedButton("sheetClose", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    grid->addLayout(form, 0, 0, 2, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addLayout(rowOf({m_papers, {m_page, 1}}, {.spacing = 12}), 1, 1);
    grid->addWidget(m_command, 2, 0, 1, 2);
    grid->addLayout(rowOf({{m_note, 1}, m_save, close}, {.spacing = 8}), 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    m_save->setDefault(true);
}

Result<WorksheetRequest> WorksheetDialog::request() const
{
    TRY_VALUE(most, numberIn(*m_most, tr("the greatest number")));
    TRY_VALUE(seed, numberIn(*m_seed, tr("the seed")));
    WorksheetRequest wanted{{}, most, static_cast<std::size_t>(m_count->value()), static_cast<std::uint64_t>(seed)};
    for (const QString& line : m_families->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            wanted.families.push_back(line.trimmed().toStdString());
    }
    wanted.outcome = m_outcome->currentData().toString().toStdString();
    return wanted;
}

// What was made no longer matches the form, and must not be saved.
void WorksheetDialog::forget()
{
    m_maker.cancel();
    m_made = nullptr;
    m_save->setEnabled(false);
    m_open->setEnabled(false);
    m_command->clear();
    setNote(*m_note, "quiet", tr("Making the problems…"));
    m_pause.start();
}

void WorksheetDialog::make()
{
    const auto work = [wanted = request()](Budget& budget) -> Result<Made> {
        RETURN_IF_FAILED(wanted);
        TRY_VALUE(worksheet, makeWorksheet(*wanted, budget));
        TRY_VALUE(sheet, pagesOf(worksheet, Paper::Sheet, budget));
        TRY_VALUE(key, pagesOf(worksheet, Paper::Key, budget));
        return Made{std::move(worksheet), {std::move(sheet), std::move(key)}};
    };
    m_maker.start(work, [this](Result<Made> made) {
        if (!made) {
            m_previewer.cancel();
            m_preview->setImage({});
            setNote(*m_note, "error", say(made.error()));
            return;
        }
        m_made = std::make_shared<const Made>(std::move(*made));
        m_problem->setMaximum(static_cast<int>(m_made->worksheet.problems.size()));
        m_save->setEnabled(true);
        m_open->setEnabled(true);
        showPage();
    });
}

void WorksheetDialog::showPage()
{
    if (!m_made)
        return;
    const auto paper = static_cast<std::size_t>(m_paper);
    const std::size_t count = m_made->pages[paper].size();
    m_page->setMaximum(static_cast<int>(count) - 1);
    setNote(*m_note, "quiet",
            fill(tr("Page %1 of %2"), {QString::number(m_page->value() + 1), QString::number(count)}));
    const auto format = static_cast<Format>(m_format->currentData().toInt());
    const auto theme = static_cast<ThemeName>(m_theme->currentData().toInt());
    const QString sheet = u"sheet"_s + endingOf(format);
    m_command->setText(commandFor(m_made->worksheet.request) + u" -o "_s + sheet + u" --key "_s +
                       keyPathFor(sheet, format) + (theme == ThemeName::Light ? u" --theme light"_s : QString()));
    m_command->setCursorPosition(0);
    m_previewer.start(
        [made = m_made, paper, page = m_page->value(), theme](Budget& budget) {
            return Result<QImage>(glimpseOf(made->pages[paper][page], {Theme::forFigures(theme)}, budget));
        },
        [this](const Result<QImage>& image) { m_preview->setImage(image.value_or(QImage())); });
}

void WorksheetDialog::save()
{
    const auto format = static_cast<Format>(m_format->currentData().toInt());
    const auto theme = static_cast<ThemeName>(m_theme->currentData().toInt());
    const auto firstOf = [format](const QString& path) {
        return format == Format::Pdf || format == Format::Tex ? path : numberedPath(path, 0);
    };
    const auto siblings = [=](const QString& path) { return QStringList{firstOf(path), keyPathFor(path, format)}; };
    Outlets::askForPath(
        *this, QStringLiteral("worksheet"), endingOf(format), siblings, [=, this, made = m_made](const QString& path) {
            const QString key = keyPathFor(path, format);
            setNote(*m_note, "quiet", tr("Saving…"));
            m_writer.start([=](Budget& budget) { return writeWorksheet(made->worksheet, path, key, theme, budget); },
                           [=, this](const Result<Written>& status) {
                               if (status)
                                   setNote(*m_note, "quiet",
                                           fill(tr("Saved the problems as %1 and the key as %2."),
                                                {QDir::toNativeSeparators(firstOf(path)), QFileInfo(key).fileName()}) +
                                               (status->notices.empty() ? QString() : u' ' + say(status->notices)));
                               else
                                   setNote(*m_note, "error", say(status.error()));
                           });
        });
}

void WorksheetDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!m_made)
        forget();
}

} // namespace nimbridge
