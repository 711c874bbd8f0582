#include "app/shell/learn/card.h"

#include "ui/widgets/common/boxes.h"

namespace nimbridge {

Card::Card(const char* name)
{
    setObjectName(QLatin1StringView(name));
    setKind(*this, "card");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(columnOf({m_title, {m_text, 1, Qt::AlignTop}, m_status}, {{14, 9, 12, 9}, 2}));
}

void Card::setWords(const QString& title, const QString& text, const QString& status)
{
    m_title->setText(title);
    m_text->setText(text);
    showOrHide(*m_status, status);
    setAccessibleName(title);
    setAccessibleDescription(text + u' ' + status);
}

} // namespace nimbridge
