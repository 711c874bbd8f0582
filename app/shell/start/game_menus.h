#pragma once

#include <QString>

#include <functional>

class QMenuBar;
class QWidget;

namespace nimbridge {

/// Adds, before the last menu, those that games have of their own. Dialogs belong
/// to `window`. `open` is given each chosen game in the notation.
void addGameMenus(QMenuBar& bar, QWidget& window, const std::function<void(const QString& position)>& open);

} // namespace nimbridge
