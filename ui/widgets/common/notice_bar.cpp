#include "ui/widgets/common/notice_bar.h"

#include "ui/widgets/common/boxes.h"

namespace nimbridge {

NoticeBar::NoticeBar()
{
    setKind(*this, "notice");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* dismiss = namedButton("dismissNotice", tr("Dismiss"));
    setLayout(rowOf({{m_text, 1}, dismiss}, {.margins = {16, 6, 12, 6}}));
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_text->clear();
        hide();
    });
    hide();
}

void NoticeBar::add(const QString& text)
{
    if (text.isEmpty() || m_text->text().contains(text))
        return;
    m_text->setText(m_text->text().isEmpty() ? text : m_text->text() + u'\n' + text);
    show();
}

} // namespace nimbridge
