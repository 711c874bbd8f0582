#pragma once

#include <QString>

#include <functional>

class QMenuBar;
class QWidget;

namespace nimbridge {

/// Adds, before the last menu, that of ready-made Shannon games and of the chart that times the solver. Dialogs belong
/// to `window`. `open` is given each chosen game in the notation.
void addShannonMenu(QMenuBar& bar, QWidget& window, const std::function<void(const QString& position)>& open);

} // namespace nimbridge
