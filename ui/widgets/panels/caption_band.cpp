#include "ui/widgets/panels/caption_band.h"

#include "ui/picture/maths.h"
#include "ui/render/paint.h"
#include "ui/widgets/common/look.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace nimbridge {

CaptionBand::CaptionBand()
{
    setObjectName(QStringLiteral("caption"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void CaptionBand::setPlace(CaptionPlace place)
{
    m_place = place;
    m_set.reset();
    update();
}

void CaptionBand::setCaption(Caption caption, const QString& footer)
{
    const std::size_t shown = std::min(caption.shown, caption.prose.size());
    const QString text =
        (spokenText({caption.prose.begin(), caption.prose.begin() + static_cast<std::ptrdiff_t>(shown)}) + u'\n' +
         shownText(shown < caption.prose.size() ? QString() : caption.text))
            .trimmed();
    // A paragraph that has just appeared is at the end.
    if (text != m_text)
        m_part = caption.shown != SIZE_MAX && caption.shown > 0 && shown < caption.prose.size() ? SIZE_MAX : 0;
    m_text = text;
    m_caption = std::move(caption);
    m_footer = footer;
    m_set.reset();
    setAccessibleName(shownText(headline() + u'\n' + lead()).trimmed() + u'\n' + m_text);
    update();
}

void CaptionBand::setTextSize(double factor)
{
    m_textSize = factor;
    m_set.reset();
    update();
}

bool CaptionBand::turn(int parts)
{
    const std::size_t wanted = std::min(m_part, set().parts.size() - 1) + parts;
    if (wanted >= set().parts.size())
        return false;
    m_part = wanted;
    update();
    return true;
}

const SetCaption& CaptionBand::set() const
{
    if (!m_set)
        m_set = nimbridge::setCaption(
            m_caption, {m_place, {1.0 * width(), 1.0 * height()}, leastTextOnStage(*this), m_textSize}, m_footer);
    return *m_set;
}

void CaptionBand::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), m_place < CaptionPlace::Whole ? theme.palette().chrome : theme.palette().paper);
    paint(painter, set().parts[std::min(m_part, set().parts.size() - 1)], theme);
}

} // namespace nimbridge
