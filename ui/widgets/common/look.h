#pragma once

#include "ui/picture/theme.h"

#include <QLabel>
#include <QPushButton>

#include <functional>

class QMessageBox;

namespace nimbridge {

/// Sets the style, palette and typeface of the whole application, so that it matches the boards on any desktop.
void useTheme(const Theme& theme);
/// The one in use. Widgets get a change of style when it changes.
Theme currentTheme();

/// The style sheet of a window. Widgets choose their look by a `kind` property. At scale 1 text is 14 pixels high.
/// In a narrow window the panels and buttons give up some of their width.
QString styleSheetFor(const Theme& theme, double scale, bool isNarrow = false);
/// The window size that scale 1 is made for.
constexpr QSize designSize(1280, 720);
constexpr QSize leastSize(780, 540);
/// Text grows with the window, in steps, so that it reads on a projector of any resolution.
double scaleFor(QSize window);
/// The scale of the style sheet that the widget is under.
double scaleOf(const QWidget& widget);
/// The most that a window can take of a screen. Its frame is not known until it is shown.
QSize roomOn(const QScreen& screen);
/// Gives it this size at its parent's scale, or as much as the screen has.
void sizeDialog(QWidget& dialog, QSize wanted);

/// A label that shows its text as it is, never as markup.
QLabel* plainLabel(const char* kind, const QString& text = {});
QLabel* wrappedLabel(const char* kind, const QString& text = {});
/// A button that a click leaves the keyboard's focus away from. The name is for tests and tools.
QPushButton* namedButton(const char* name, const QString& text);
/// One that does what the action does, and is enabled and down when that is.
QPushButton* buttonFor(QAction& action);
/// A button that opens a menu of its own, and has an arrow after its words to say so.
QPushButton* menuButton(const char* name, const QString& text = {});
void setMenuText(QPushButton& button, const QString& text);
/// An item with a tick, whose words are never markup.
QAction* addChoice(QMenu& menu, QString text, bool isTicked, const std::function<void()>& choose);
void setKind(QWidget& widget, const char* kind);
/// Changes both the look of a label and its text.
void setNote(QLabel& label, const char* kind, const QString& text);
/// The label is hidden while its text is empty.
void showOrHide(QLabel& label, const QString& text);
/// A warning with an OK button, whose text is never markup. It deletes itself, and is not yet open.
QMessageBox* messageBox(QWidget& parent, const QString& title, const QString& text);
QString withoutMnemonic(QString text);

/// Marks a widget as one that a class has no use for.
void keepOffStage(QWidget& widget);
/// Hides the marked widgets of a page and enlarges the rest for the back row, or undoes that.
void setOnStage(QWidget& page, bool isOnStage, double textSize = 1);
bool isOnStage(const QWidget& widget);
/// No text on the stage is lower than this, in pixels. It grows with the screen.
double leastTextOnStage(const QWidget& widget);

template <class Widget>
Widget* named(const char* name, Widget* widget = new Widget)
{
    widget->setObjectName(QLatin1StringView(name));
    return widget;
}

} // namespace nimbridge
