#include "app/shell/learn/card.h"

#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QLabel>

namespace nimbridge {

Card::Card(const char* name)
    : m_title(wrappedLabel("strong")), m_text(wrappedLabel("quiet")), m_status(wrappedLabel("heading"))
{
    setObjectName(QLatin1StringView(name));
    setKind(*this, "card");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 9, 12, 9);
    column->setSpacing(2);
    column->addWidget(m_title);
    column->addWidget(m_text, 1, Qt::AlignTop);
    column->addWidget(m_status);
}

void Card::setWords(const QString& title, const QString& text, const QString& status)
{
    m_title->setText(title);
    m_text->setText(text);
    m_status->setText(status);
    m_status->setVisible(!status.isEmpty());
    setAccessibleName(title);
    setAccessibleDescription(text + u' ' + status);
}

QSize Card::sizeHint() const
{
    return layout()->sizeHint();
}

QSize Card::minimumSizeHint() const
{
    return layout()->minimumSize();
}

} // namespace nimbridge
