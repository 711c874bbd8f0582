#include "app/shell/export/worksheet_dialog.h"

#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "app/files/export_files.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/export/outlets.h"
#include "core/base/limits.h"
#include "core/base/scanner.h"
#include "core/notation/catalogue.h"
#include "core/teach/practice.h"
#include "ui/export/papers_json.h"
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
    for (const QLineEdit* field : {m_most, m_seed, m_title})
        connect(field, &QLineEdit::textChanged, this, &WorksheetDialog::forget);
    for (const QSpinBox* box : {m_count, m_variants, m_level})
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::forget);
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
    connect(m_saveSet, &QPushButton::clicked, this, &WorksheetDialog::saveSet);
    connect(m_again, &QPushButton::clicked, this, [this] { adjust(std::nullopt); });
    connect(m_putBack, &QPushButton::clicked, this, [this] { adjust(m_offered); });
    connect(m_afresh, &QPushButton::clicked, this, [this] {
        m_kept.reset();
        m_earlier.clear();
        forget();
    });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        m_kept = m_earlier.back();
        m_earlier.pop_back();
        m_isUnsaved = true;
        forget();
    });
    for (const QSpinBox* box : {m_problem, m_variant})
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::showChosenProblem);
    connect(m_open, &QPushButton::clicked, this, [this] {
        emit problemChosen(m_made->worksheet.problems[chosenProblem()].document);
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
    m_variants->setRange(1, static_cast<int>(WorksheetRequest::mostInAll));
    m_variants->setAccessibleName(tr("Papers"));
    m_level->setRange(1, hardestLevel);
    m_level->setToolTip(tr("Keep only problems of this level of practice, or harder"));
    m_variant->setMinimum(1);
    m_variant->setAccessibleName(tr("The paper that it is on"));
    m_putBack->setToolTip(tr("Put the board of the current tab in the place of this problem"));
    m_afresh->setToolTip(tr("Give up the changes made by hand, and draw the problems again"));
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
    const auto pairOf = [](QWidget* first, const QString& name, QWidget* second) {
        auto* label = new QLabel(name);
        label->setBuddy(second);
        second->setAccessibleName(withoutMnemonic(name));
        return rowOf({{first, 1}, label, {second, 1}});
    };
    const auto addPair = [&](const QString& name, QWidget* first, const QString& otherName, QWidget* second) {
        form->addRow(name, pairOf(first, otherName, second));
        static_cast<QLabel*>(form->itemAt(form->rowCount() - 1, QFormLayout::LabelRole)->widget())->setBuddy(first);
    };
    form->addRow(tr("T&itle"), m_title);
    addPair(tr("Numbers &up to"), m_most, tr("S&eed"), m_seed);
    addPair(tr("&Problems"), m_count, tr("P&apers"), m_variants);
    addPair(tr("&Outcome"), m_outcome, tr("&Level"), m_level);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Theme"), m_theme);
    addPair(tr("Change problem"), m_problem, tr("of paper"), m_variant);
    form->addRow(rowOf({m_again, m_open, m_putBack}));

    auto* close = namedButton("sheetClose", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    grid->addLayout(form, 0, 0, 2, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addLayout(rowOf({m_papers, {m_page, 1}}, {.spacing = 12}), 1, 1);
    grid->addWidget(m_command, 2, 0, 1, 2);
    grid->addLayout(rowOf({{m_note, 1}, m_undo, m_afresh, m_saveSet, m_save, close}, {.spacing = 8}), 3, 0, 1, 2);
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
    wanted.variants = m_variants->value();
    wanted.level = m_level->value();
    wanted.title = m_title->text().simplified().toStdString();
    return wanted;
}

// What was made no longer matches the form, and must not be saved.
void WorksheetDialog::forget()
{
    m_maker.cancel();
    m_made = nullptr;
    showButtons();
    m_command->clear();
    setNote(*m_note, "quiet", tr("Making the problems…"));
    m_pause.start();
}

void WorksheetDialog::showButtons()
{
    for (QPushButton* button : {m_save, m_saveSet, m_open, m_again})
        button->setEnabled(m_made != nullptr);
    m_putBack->setEnabled(m_made && m_offered);
    m_afresh->setVisible(m_kept.has_value());
    m_undo->setVisible(!m_earlier.empty());
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_families, m_most, m_seed, m_count, m_variants, m_outcome, m_level})
        field->setEnabled(!m_kept);
    if (m_made) {
        m_problem->setMaximum(static_cast<int>(m_made->worksheet.request.count));
        m_variant->setMaximum(static_cast<int>(m_made->worksheet.request.variants));
    }
}

std::size_t WorksheetDialog::chosenProblem() const
{
    return (m_variant->value() - 1) * m_made->worksheet.request.count + m_problem->value() - 1;
}

void WorksheetDialog::showChosenProblem()
{
    if (!m_made)
        return;
    // Each paper starts with a block of its own.
    const std::size_t block = chosenProblem() + m_variant->value();
    const std::vector<Sheet>& sheets = m_made->pages[static_cast<std::size_t>(m_paper)];
    m_page->setMaximum(static_cast<int>(sheets.size()) - 1);
    m_page->setValue(
        static_cast<int>(std::ranges::upper_bound(sheets, block, {}, &Sheet::blocksBefore) - sheets.begin()) - 1);
}

void WorksheetDialog::offer(std::optional<Document> board)
{
    m_offered = std::move(board);
    showButtons();
}

void WorksheetDialog::make()
{
    if (m_kept)
        m_kept->request.title = m_title->text().simplified().toStdString();
    makeBy([wanted = request(), kept = m_kept](Budget& budget) {
        return kept ? *kept
                    : wanted.and_then([&](const WorksheetRequest& request) { return makeWorksheet(request, budget); });
    });
}

void WorksheetDialog::makeBy(const Maker& maker, const std::function<void()>& then)
{
    const auto work = [maker](Budget& budget) -> Result<Made> {
        TRY_VALUE(worksheet, maker(budget));
        TRY_VALUE(sheet, pagesOf(worksheet, Paper::Sheet, budget));
        TRY_VALUE(key, pagesOf(worksheet, Paper::Key, budget));
        return Made{std::move(worksheet), {std::move(sheet), std::move(key)}};
    };
    m_pause.stop();
    m_maker.start(work, [this, then](Result<Made> made) {
        if (!made && !m_made) {
            m_previewer.cancel();
            m_preview->setImage({});
        }
        if (!made) {
            setNote(*m_note, "error", say(made.error()));
            return;
        }
        m_made = std::make_shared<const Made>(std::move(*made));
        if (then)
            then();
        showButtons();
        showPage();
    });
}

void WorksheetDialog::adjust(const std::optional<Document>& document)
{
    makeBy([made = m_made, index = chosenProblem(), document,
            seed = freshSeed()](Budget& budget) { return withProblem(made->worksheet, index, document, seed, budget); },
           [this, before = m_made->worksheet] {
               m_earlier.push_back(before);
               m_kept = m_made->worksheet;
               m_isUnsaved = true;
               showChosenProblem();
           });
}

void WorksheetDialog::load(const QString& path)
{
    makeBy(
        [path](Budget& budget) -> Result<Worksheet> {
            TRY_VALUE(bytes, readBytes(path));
            TRY_VALUE(decoded, decode(bytes));
            return papersFromJson(decoded.text, budget);
        },
        [this, path] {
            addRecentFile(path);
            m_kept = m_made->worksheet;
            m_earlier.clear();
            m_isUnsaved = false;
            showRequest(m_kept->request);
        });
}

void WorksheetDialog::showRequest(const WorksheetRequest& request)
{
    const auto made = m_made;
    m_families->setPlainText(toQString(join(request.families, "\n")));
    m_most->setText(QString::number(request.most));
    m_seed->setText(QString::number(request.seed));
    m_count->setValue(static_cast<int>(request.count));
    m_variants->setValue(static_cast<int>(request.variants));
    m_level->setValue(request.level);
    m_outcome->setCurrentIndex(std::max(0, m_outcome->findData(toQString(request.outcome))));
    m_title->setText(toQString(request.title));
    // The form now matches what was made, after all.
    m_pause.stop();
    m_made = made;
}

void WorksheetDialog::saveSet()
{
    Outlets::askForPath(
        *this, QStringLiteral("worksheet"), papersEnding.toString(), {}, [this, made = m_made](const QString& path) {
            m_writer.start([made, path](Budget&) { return writeBytes(path, toJson(made->worksheet)); },
                           [this, path](const Status& status) {
                               if (status) {
                                   addRecentFile(path);
                                   m_isUnsaved = false;
                               }
                               setNote(*m_note, status ? "quiet" : "error",
                                       status ? fill(tr("Saved the set as %1. File ▸ Open… brings it back."),
                                                     {QDir::toNativeSeparators(path)})
                                              : say(status.error()));
                           });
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
    if (m_paper == Paper::Sheet) {
        const QSignalBlocker quiet(m_variant);
        m_variant->setValue(1 + static_cast<int>(m_made->pages[paper][m_page->value()].blocksBefore /
                                                 (m_made->worksheet.request.count + 1)));
    }
    const auto format = static_cast<Format>(m_format->currentData().toInt());
    const auto theme = static_cast<ThemeName>(m_theme->currentData().toInt());
    const QString sheet = u"sheet"_s + endingOf(format);
    m_command->setText(commandFor(m_made->worksheet.request) + u" -o "_s + sheet + u" --key "_s +
                       keyPathFor(sheet, format) + (theme == ThemeName::Light ? u" --theme light"_s : QString()));
    if (m_made->worksheet.isAdjusted)
        m_command->setText(tr("No command makes this set, since it was changed by hand."));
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
