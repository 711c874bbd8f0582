#include "app/shell/export/export_dialog.h"

#include "app/files/export_files.h"
#include "app/shell/export/outlets.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QSettings>

namespace nimbridge {
namespace {

constexpr QStringView formatSetting = u"exportFormat";
constexpr QStringView themeSetting = u"exportTheme";
constexpr int usualSize = 100;

template <class Choice>
void offer(QComboBox& box, const QString& text, Choice choice)
{
    box.addItem(text, static_cast<int>(choice));
}

template <class Choice>
Choice chosenIn(const QComboBox& box)
{
    return static_cast<Choice>(box.currentData().toInt());
}

void choose(QComboBox& box, int choice)
{
    box.setCurrentIndex(std::max(0, box.findData(choice)));
}

QCheckBox* checkBox(const char* name, const QString& text, bool isChecked)
{
    auto* box = named<QCheckBox>(name);
    box->setText(text);
    box->setChecked(isChecked);
    return box;
}

} // namespace

ExportDialog::ExportDialog(ExportSource source, const ExportOptions& shown, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_shown(shown),
      m_answers(checkBox("exportAnswers", tr("With answers"), !shown.hidesAnswers)),
      m_legend(checkBox("exportLegend", tr("With a legend"), true)),
      m_transparent(checkBox("exportTransparent", tr("Transparent background"), false)),
      m_handout(checkBox("exportHandout", tr("As a handout on A4"), true))
{
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    fillChoices();
    arrange();
    // A chart that came with its values hidden has none to show.
    m_answers->setEnabled(m_source.document.start || !m_source.chart->isBlank);
    sizeDialog(*this, {980, 560});

    for (const QComboBox* box : {m_format, m_view, m_run, m_theme})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (const QCheckBox* box : {m_answers, m_legend, m_transparent, m_handout})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(this, &QDialog::finished, this, [this] {
        m_previewer.cancel();
        m_worker.cancel();
    });
    connect(m_size, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_page, &QSlider::valueChanged, this, &ExportDialog::refresh);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    const Outlets::Done finished = [this](const Result<QString>& news) { finish(news); };
    connect(m_copy, &QPushButton::clicked, this, [this, finished] {
        setBusy(true);
        Outlets::copy(m_worker, format(), m_source, options(), finished);
    });
    connect(m_print, &QPushButton::clicked, this, [this, finished] {
        Outlets::print(*this, m_worker, m_source, options(), [this] { setBusy(true); }, finished);
    });
    refresh();
}

void ExportDialog::fillChoices()
{
    const bool hasPosition = m_source.document.start != nullptr;
    offer(*m_format, tr("SVG drawing"), Format::Svg);
    offer(*m_format, tr("PDF document"), Format::Pdf);
    offer(*m_format, tr("PNG image"), Format::Png);
    offer(*m_format, tr("TikZ picture, to input"), Format::Tikz);
    offer(*m_format, tr("LaTeX document"), Format::Tex);
    if (hasPosition) {
        offer(*m_format, tr("Web page"), Format::Html);
        offer(*m_format, tr("GIF animation"), Format::Gif);
        offer(*m_format, tr("DOT graph"), Format::Dot);
    }
    choose(*m_format, QSettings().value(formatSetting).toInt());

    const std::vector<View> views = viewsOf(m_source);
    const bool hasOwnGraph = views.front() == View::Both;
    const QStringList names{tr("Board"),
                            hasOwnGraph ? tr("Graph") : tr("State graph"),
                            tr("Contracted graph"),
                            tr("Chart"),
                            tr("Xor table"),
                            tr("Board and contracted graph")};
    for (const View view : views)
        offer(*m_view, names[static_cast<int>(view)], view);
    choose(*m_view, static_cast<int>(m_shown.view));

    offer(*m_run, tr("One picture"), Run::One);
    if (hasPosition) {
        offer(*m_run, tr("Every step of the explanation"), Run::Steps);
        offer(*m_run,
              m_source.document.plies.empty() ? tr("Every move of a perfect game") : tr("Every move of the game"),
              Run::Game);
    }
    offer(*m_theme, tr("Light"), ThemeName::Light);
    offer(*m_theme, tr("Dark"), ThemeName::Dark);
    offer(*m_theme, tr("Print, in grey"), ThemeName::Print);
    choose(*m_theme, QSettings().value(themeSetting).toInt());
    m_size->setRange(usualSize / 10, usualSize * 8);
    m_size->setSingleStep(usualSize / 4);
    m_size->setSuffix(QStringLiteral("%"));
    m_size->setValue(usualSize);
}

void ExportDialog::arrange()
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&View"), m_view);
    form->addRow(tr("&Pictures"), m_run);
    form->addRow(tr("&Theme"), m_theme);
    form->addRow(tr("&Size"), m_size);
    connect(m_format, &QComboBox::activated, this, &ExportDialog::suitFormat);
    suitFormat();
    // Steps are answers, so the two controls follow each other.
    connect(m_run, &QComboBox::activated, this,
            [this](int index) { m_answers->setChecked(index > 0 || m_answers->isChecked()); });
    connect(m_answers, &QCheckBox::toggled, this,
            [this](bool isChecked) { m_run->setCurrentIndex(isChecked ? m_run->currentIndex() : 0); });
    for (QCheckBox* box : {m_answers, m_legend, m_transparent, m_handout})
        form->addRow(box);

    m_preview->setAccessibleName(tr("Preview"));
    m_page->setAccessibleName(tr("Page of the preview"));
    m_page->setOrientation(Qt::Horizontal);
    m_page->setRange(0, 0);
    m_page->setPageStep(1);
    auto* close = namedButton("exportClose", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    for (QPushButton* button : {m_copy, m_print, m_save, close})
        button->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    grid->addLayout(form, 0, 0, 2, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_page, 1, 1);
    grid->addLayout(rowOf({{m_note, 1}, m_copy, m_print, m_save, close}, {.spacing = 8}), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    m_save->setDefault(true);
}

// A web page is for stepping through.
void ExportDialog::suitFormat()
{
    if (format() == Format::Html && m_answers->isChecked() && chosenIn<Run>(*m_run) == Run::One)
        choose(*m_run, static_cast<int>(Run::Steps));
}

Format ExportDialog::format() const
{
    return chosenIn<Format>(*m_format);
}

// A control that is greyed out counts for nothing.
ExportOptions ExportDialog::options() const
{
    ExportOptions options{.view = chosenIn<View>(*m_view),
                          .run = m_answers->isChecked() ? chosenIn<Run>(*m_run) : Run::One,
                          .hidesAnswers = !m_answers->isChecked(),
                          .theme = chosenIn<ThemeName>(*m_theme),
                          .isTransparent = m_transparent->isEnabled() && m_transparent->isChecked(),
                          .hasLegend = m_legend->isChecked(),
                          .isHandout = m_handout->isEnabled() && m_handout->isChecked()};
    // A state graph has steps of its own, which the screen's do not number.
    const bool isOwnBoard =
        viewsOf(m_source).front() == View::Both || (options.view != View::Graph && format() != Format::Dot);
    if (isOwnBoard && !options.hidesAnswers)
        options.reveal = options.run == Run::One ? m_shown.reveal : Reveal{.explanation = m_shown.reveal.explanation};
    if (m_size->isEnabled() && m_size->value() != usualSize)
        options.scale = (format() == Format::Png ? 2.0 : 1.0) * m_size->value() / usualSize;
    return options;
}

void ExportDialog::refresh()
{
    const bool isRun = m_answers->isChecked() && chosenIn<Run>(*m_run) != Run::One;
    m_run->setEnabled(m_run->count() > 1);
    m_handout->setEnabled(isRun && (format() == Format::Pdf || format() == Format::Tex));
    m_size->setEnabled(format() != Format::Html && !(m_handout->isEnabled() && m_handout->isChecked()));
    // In TeX only the dark theme has a background to leave out.
    const bool isTex = format() == Format::Tikz || format() == Format::Tex;
    m_transparent->setEnabled(format() != Format::Gif && format() != Format::Html &&
                              (!isTex || chosenIn<ThemeName>(*m_theme) == ThemeName::Dark));
    m_legend->setEnabled(format() != Format::Dot && canHaveLegend(m_source, chosenIn<View>(*m_view)));
    m_page->setVisible(isRun);
    setBusy(m_worker.isRunning());
    m_previewer.start([chosen = format(), source = m_source, wanted = options(), index = m_page->value()](
                          Budget& budget) { return previewOf(chosen, source, wanted, index, budget); },
                      [this](const Result<Preview>& preview) { showPreview(preview); });
}

Result<ExportDialog::Preview> ExportDialog::previewOf(Format format, const ExportSource& source,
                                                      const ExportOptions& options, std::size_t index, Budget& budget)
{
    TRY_VALUE(drawn, drawFor(format, source, options, budget));
    const FigureStyle style = styleFor(format, drawn, options);
    if (options.run != Run::One && !options.isHandout)
        addWords(drawn.stills);
    std::vector<Sheet> sheets;
    if (options.isHandout) {
        sheets = handoutOf(std::move(drawn));
    } else {
        for (Still& still : drawn.stills)
            sheets.push_back(Sheet::of(std::move(still.picture), 1));
    }
    const Sheet& sheet = sheets[std::min(index, sheets.size() - 1)];
    return Preview{glimpseOf(sheet, style, budget), sheets.size(),
                   Point{std::ceil(sheet.size.x), std::ceil(sheet.size.y)} * style.scale};
}

void ExportDialog::showPreview(const Result<Preview>& preview)
{
    m_preview->setImage(preview ? preview->image : QImage());
    if (m_worker.isRunning())
        return;
    setKind(*m_note, preview ? "quiet" : "error");
    if (!preview) {
        m_note->setText(say(preview.error()));
        for (QPushButton* button : {m_save, m_copy, m_print})
            button->setEnabled(false);
        return;
    }
    m_page->setMaximum(static_cast<int>(preview->count) - 1);
    const bool isTex = format() == Format::Tikz || format() == Format::Tex;
    const double centimetres = isTex && !options().isHandout ? 0.02 : 2.54 / 96;
    const bool inPixels = format() == Format::Png || format() == Format::Gif;
    const auto side = [&](double length) {
        return inPixels ? QString::number(std::ceil(length)) : QString::number(length * centimetres, 'f', 1);
    };
    const QString size =
        fill(inPixels ? tr("%1 × %2 pixels") : tr("%1 × %2 cm"), {side(preview->size.x), side(preview->size.y)});
    if (format() == Format::Html) {
        m_note->setText(tr("One file for any browser. The arrow keys step through it."));
        return;
    }
    m_note->setText(preview->count == 1 ? size
                                        : fill(tr("%1 of %2, each %3"), {QString::number(m_page->value() + 1),
                                                                         QString::number(preview->count), size}));
}

QString ExportDialog::newsOf(const Written& written)
{
    const auto& [paths, notices] = written;
    const QString pattern =
        paths.size() == 1 ? tr("Exported to %1") : tr("Exported to %1 and the files after it, up to %2");
    return (fill(pattern, {QDir::toNativeSeparators(paths.front()), QFileInfo(paths.back()).fileName()}) + u'\n' +
            say(notices))
        .trimmed();
}

void ExportDialog::save()
{
    const auto siblings = [this](const QString& path) {
        return isNumbered(format(), options()) ? QStringList(numberedPath(path, 0)) : QStringList();
    };
    Outlets::askForPath(*this, QStringLiteral("figure"), endingOf(format()), siblings, [this](const QString& path) {
        setBusy(true);
        m_worker.start([path, source = m_source,
                        wanted = options()](Budget& budget) { return exportTo(path, source, wanted, budget); },
                       [this](const Result<Written>& written) { finish(written.map(newsOf)); });
    });
}

void ExportDialog::setBusy(bool isBusy)
{
    m_save->setEnabled(!isBusy);
    m_print->setEnabled(!isBusy);
    m_copy->setEnabled(!isBusy && options().run == Run::One && format() != Format::Html);
    if (isBusy)
        setNote(*m_note, "quiet", tr("Exporting… Close stops it."));
}

void ExportDialog::finish(const Result<QString>& news)
{
    setBusy(false);
    if (!news) {
        m_previewer.cancel();
        setNote(*m_note, "error", say(news.error()));
        return;
    }
    QSettings settings;
    settings.setValue(formatSetting, m_format->currentData());
    settings.setValue(themeSetting, m_theme->currentData());
    emit exported(*news);
    accept();
}

} // namespace nimbridge
