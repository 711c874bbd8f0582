#include "ui/widgets/panels/position_bar.h"

#include "core/notation/notation.h"
#include "ui/text/words.h"
#include "ui/widgets/common/look.h"

#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace nimbridge {

PositionBar::PositionBar()
{
    setObjectName(QStringLiteral("positionBar"));
    setAccessibleName(tr("Position"));
    setKind(*this, "notation");
    // Cutting a pasted position short could leave another that is valid.
    setMaxLength(std::numeric_limits<int>::max());
    setPosition({});

    QStringList keywords;
    for (const std::string_view keyword : gameKeywords())
        keywords += toQString(keyword);
    auto* names = new QCompleter(keywords, this);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    names->setCompletionMode(QCompleter::InlineCompletion);
    setCompleter(names);
    // The window reads what is dropped.
    setAcceptDrops(false);
    connect(this, &QLineEdit::textEdited, this, &PositionBar::takeEdit);
    connect(this, &QLineEdit::returnPressed, this, [this] { emit entered(text()); });
}

void PositionBar::setPosition(const std::string& text)
{
    m_position = text;
    const bool fits = text.size() <= longestText;
    setText(fits ? toQString(text) : QString());
    setPlaceholderText(fits ? tr("Type a position, such as nim 3 4 5, and press Enter")
                            : tr("This position is too long to show. Edit ▸ Copy copies it."));
    setCursorPosition(0);
    clearError();
}

void PositionBar::followPosition(const std::string& text)
{
    if (isModified() && hasFocus())
        m_position = text;
    else if (text != m_position)
        setPosition(text);
}

void PositionBar::markError(const Error& error)
{
    setKind(*this, "wrongNotation");
    if (!error.place)
        return;
    // A column counts characters, and the cursor counts UTF-16 units.
    const QString typed = text();
    int at = 0;
    for (Number line = 1; line < error.place->line && typed.indexOf(u'\n', at) >= 0; ++line)
        at = static_cast<int>(typed.indexOf(u'\n', at)) + 1;
    for (Number column = 1; column < error.place->column && at < typed.size(); ++column)
        at += typed[at].isHighSurrogate() ? 2 : 1;
    m_errorAt = at;
    setCursorPosition(at);
    update();
}

// However they got here, several lines are a file's contents, and would mean something else as one.
void PositionBar::takeEdit(const QString& edited)
{
    if (!edited.trimmed().contains(QRegularExpression(QStringLiteral("[\r\n]")))) {
        clearError();
        return;
    }
    undo();
    QString lines = edited;
    for (const auto mode : {QClipboard::Selection, QClipboard::Clipboard}) {
        if (const QString held = QGuiApplication::clipboard()->text(mode);
            held.contains(u'\n') && edited.contains(held))
            lines = held;
    }
    QMimeData mime;
    mime.setText(lines);
    emit dataPasted(mime);
}

bool PositionBar::holdsPaste() const
{
    return QGuiApplication::clipboard()->text().trimmed() == text().trimmed();
}

void PositionBar::clearError()
{
    m_errorAt.reset();
    if (property("kind") != QLatin1StringView("notation"))
        setKind(*this, "notation");
    emit revised();
}

void PositionBar::keyPressEvent(QKeyEvent* event)
{
    const QMimeData* mime = event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->mimeData() : nullptr;
    if (mime && (mime->hasUrls() || mime->hasImage()))
        emit dataPasted(*mime);
    else if (event->key() == Qt::Key_Escape)
        setPosition(std::string(m_position));
    else
        QLineEdit::keyPressEvent(event);
}

void PositionBar::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_errorAt)
        return;
    const QString typed = text();
    const auto xOf = [&](int at) { return fontMetrics().horizontalAdvance(typed, at); };
    int end = *m_errorAt;
    while (end < typed.size() && (end == *m_errorAt || typed[end].isLetterOrNumber()))
        ++end;
    const int left = cursorRect().center().x() - xOf(cursorPosition()) + xOf(*m_errorAt);
    const int right = left + std::max(xOf(end) - xOf(*m_errorAt), fontMetrics().averageCharWidth());
    QPolygonF wave;
    for (int x = left; x <= right; x += 2)
        wave += QPointF(x, cursorRect().bottom() + ((x - left) % 4 == 0 ? 1.5 : -0.5));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().palette().vermilion, 1.6));
    painter.drawPolyline(wave);
}

} // namespace nimbridge
