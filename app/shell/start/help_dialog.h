#pragma once

#include "ui/games/game_view.h"

#include <QDialog>

class QMenuBar;

namespace nimbridge {

/// The keys, read from the menus so that the list cannot go stale, and the notation with examples to click.
class HelpDialog : public QDialog {
    Q_OBJECT
public:
    enum class Topic : std::uint8_t { Keys, Notation };

    HelpDialog(const QMenuBar& menus, Topic topic, QWidget* parent);

    /// Each example with what it means.
    static std::vector<Example> examples();

signals:
    void exampleChosen(const QString& position);

private:
    static QString keysPage(const QMenuBar& menus);
    static QString notationPage();
};

struct Actions;
class Tabs;

void connectHelpActions(Tabs& tabs, const Actions& actions);

} // namespace nimbridge
