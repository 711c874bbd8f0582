#include "app/shell/common/page.h"

#include "app/shell/study/study_page.h"

namespace nimbridge {

bool Page::stepBy(int steps)
{
    return study() && study()->stepBy(steps);
}

bool Page::hidesAnswers()
{
    return study() && study()->hidesAnswers();
}

void Page::setHidesAnswers(bool hides)
{
    if (study())
        study()->setHidesAnswers(hides);
}

Disclosure Page::disclosure()
{
    return study() ? study()->disclosure() : Disclosure::Moves;
}

void Page::revealMore()
{
    if (study())
        study()->revealMore();
}

Slide Page::slide()
{
    return study() ? study()->slide() : Slide{.headline = title()};
}

QString Page::notes()
{
    return study() ? study()->notes() : QString();
}

} // namespace nimbridge
