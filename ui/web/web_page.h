#pragma once

#include "core/base/budget.h"
#include "ui/web/web_document.h"

namespace nimbridge {

/// One file that asks for no other. With no script it reads as a handout.
Result<QByteArray> toHtml(const WebDocument& document, Budget& budget);

} // namespace nimbridge
