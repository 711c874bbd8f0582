#include "app/shell/common/position_row.h"

#include "ui/games/layout.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QAction>
#include <QBoxLayout>

namespace nimbridge {

PositionRow::PositionRow(const QList<QAction*>& buttons)
{
    setKind(*this, "bar");
    m_line->hide();
    QBoxLayout* row = rowOf({{m_bar, 1}});
    for (QAction* action : buttons)
        row->addWidget(buttonFor(*action));
    setLayout(columnOf({row, m_line}, {.margins = {8, 4, 12, 8}}));

    connect(m_bar, &PositionBar::entered, this,
            [this](const QString& text) { enter(text, {}, m_bar->holdsPaste() ? Source::Pasted : Source::Typed); });
    connect(m_bar, &PositionBar::dataPasted, this, &PositionRow::dataPasted);
    connect(m_bar, &PositionBar::revised, m_line, &QLabel::hide);
}

void PositionRow::follow(const Document& document)
{
    const bool isNew = !m_document || m_document->position() != document.position();
    m_document = document;
    if (!isNew)
        return;
    const auto show = [this, notices = std::exchange(m_notices, {})](const Result<std::string>& text) {
        m_bar->followPosition(text.value_or(""));
        if (!notices.empty())
            showLine("quiet", say(notices));
    };
    m_printer.start([position = document.position()](Budget&) { return Result<std::string>(position->text()); }, show);
}

void PositionRow::enter(const QString& text, const ReadOptions& options, Source source)
{
    if (m_bar->text() != text)
        m_bar->setText(text);
    const auto read = [text, options, source, before = m_document](Budget& budget) -> Result<Opened> {
        TRY_VALUE(reading, source == Source::Pasted ? readContents(text.toUtf8(), {options, "UTF-8"})
                                                    : readTyped(text, options));
        if (!before)
            return withLayout(std::move(reading), budget);
        Layout layout = layOutLike(*reading.position, *before, budget);
        return Opened{std::move(reading), std::move(layout)};
    };
    m_reader.start(read, [this, source](Result<Opened> opened) {
        if (!opened) {
            m_bar->markError(opened.error());
            showError(opened.error());
            return;
        }
        m_bar->setPosition({});
        opened->isGame = source == Source::Game;
        emit entered(*opened);
    });
}

void PositionRow::floatLineOver(QWidget& ground)
{
    m_line->setProperty("isFloating", true);
    m_line->setAttribute(Qt::WA_TransparentForMouseEvents);
    floatOver(ground, m_line, Qt::AlignTop, 4);
}

void PositionRow::focusBar()
{
    m_bar->setFocus();
    m_bar->selectAll();
}

void PositionRow::showError(const Error& error)
{
    const bool isOnOneLine = error.place && error.place->line == 1;
    showLine("error", isOnOneLine
                          ? fill(tr("Column %1: %2"), {QString::number(error.place->column), say(error.message)})
                          : say(error));
}

void PositionRow::showLine(const char* kind, const QString& text)
{
    setKind(*m_line, kind);
    showOrHide(*m_line, text);
}

} // namespace nimbridge
