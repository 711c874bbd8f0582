#include "ui/widgets/common/notice_bar.h"

#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nimbridge {

NoticeBar::NoticeBar() : m_text(wrappedLabel("body"))
{
    setKind(*this, "notice");
    m_text->setObjectName(QStringLiteral("notice"));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* dismiss = namedButton("dismissNotice", tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 12, 6);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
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
