#include "ui/widgets/common/notice_bar.h"

#include "ui/widgets/common/boxes.h"

#include <QTimer>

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

void NoticeBar::addBriefly(const QString& text)
{
    add(text);
    constexpr std::chrono::seconds timeToRead{8};
    QTimer::singleShot(timeToRead, this, [this, text] {
        QStringList lines = m_text->text().split(u'\n');
        lines.removeAll(text);
        m_text->setText(lines.join(u'\n'));
        setVisible(!m_text->text().isEmpty());
    });
}

} // namespace nimbridge
