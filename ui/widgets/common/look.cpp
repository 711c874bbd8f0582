#include "ui/widgets/common/look.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScreen>
#include <QStyle>

namespace nimbridge {
namespace {

constexpr double baseText = 14;
constexpr auto themeProperty = "theme";
constexpr auto offStage = "isOffStage";
constexpr auto onStage = "isOnStage";
constexpr auto hiddenOnStage = "isHiddenOnStage";

// Colours are named after the palette's, and sizes in px are at scale 1.
constexpr auto sheet = R"(
* { font-size: 14px; }
QMenuBar { background: @chrome; }
QTabWidget::pane { border: none; }
QTabBar::tab { color: @quiet; border: 1px solid transparent; border-radius: 6px; padding: 5px 14px; margin: 2px 0 2px 8px; }
QTabBar::tab:selected { color: @ink; background: @card; border-color: @border; }
QTabBar::tab:hover { color: @ink; }
QTabBar::close-button { image: url(:/icons/close.svg); border-radius: 4px; }
QTabBar::close-button:hover { background: @border; }
QPushButton { color: @ink; background: @card; border: 1px solid @border; border-radius: 6px; padding: 5px 13px; outline: none; }
QPushButton:hover { border-color: @navy; }
QPushButton::menu-indicator { image: none; width: 0; }
QPushButton:pressed { background: @border; }
QPushButton:checked, QPushButton:default, QPushButton[kind=primary] { color: @card; background: @navy; border-color: @navy; }
QPushButton:disabled, QPushButton[kind=primary]:disabled { color: @idle; background: @chrome; border-color: @border; }
QPushButton[kind=card] { border-radius: 10px; background: @paper; padding: 0; }
QPushButton[kind=link] { color: @blue; background: transparent; border-color: transparent; padding: 3px 10px; text-align: left; }
QPushButton[kind=link]:hover { border-color: @border; background: @card; }
QPushButton:focus, QPushButton:checked:focus, QPushButton[kind=primary]:focus, QPushButton[kind=link]:focus { border: 3px solid @focus; padding: 3px 0; }
QPushButton[kind=link]:focus, QPushButton[kind=card]:focus { padding: 1px 0; }
QLineEdit { color: @ink; background: @card; border: 1px solid @border; border-radius: 6px; padding: 5px 6px; }
QLineEdit:focus { border: 2px solid @focus; padding: 4px 5px; }
*[kind=notation], QLineEdit[kind=wrongNotation] { font-family: "DejaVu Sans Mono", monospace; }
QLineEdit[kind=wrongNotation] { border-color: @vermilion; }
QFrame[kind=bar] { background: @chrome; border-bottom: 1px solid @border; }
QFrame[kind=notice] { background: @card; border: 2px solid @amber; border-radius: 10px; }
QLabel[isFloating=true] { background: @card; border: 1px solid @border; border-radius: 6px; padding: 4px 8px; }
QFrame[kind=notes] { background: @chrome; border-top: 1px solid @border; max-height: 96px; }
QFrame[kind=paper] { background: @paper; }
QFrame[kind=steps] { background: @paper; border-top: 1px solid @border; }
QFrame[kind=panel] { background: @chrome; border-left: 1px solid @border; min-width: 350px; max-width: 350px; }
QFrame[kind=card] { background: @card; border: 1px solid @border; border-radius: 10px; }
QFrame[kind=column] { background: @chrome; border-right: 1px solid @border; min-width: 380px; max-width: 380px; }
QFrame[kind=pages] { background: @chrome; border-right: 1px solid @border; min-width: 170px; max-width: 170px; }
QFrame[kind=form] { background: @paper; border-right: 1px solid @border; min-width: 340px; max-width: 340px; }
QFrame[kind=pages] QPushButton { padding: 5px 2px; }
QListWidget#pageList::item { border: 2px solid transparent; border-radius: 6px; padding: 2px 0; }
QListWidget#pageList::item:selected { border-color: @navy; }
QListWidget#pageList::item:selected:focus { border-color: @focus; }
QPlainTextEdit[kind=short], QPlainTextEdit[kind=long] { background: @card; border: 1px solid @border; border-radius: 6px; }
QPlainTextEdit[kind=short] { min-height: 48px; max-height: 48px; }
QPlainTextEdit[kind=short]:focus, QPlainTextEdit[kind=long]:focus { border-color: @focus; }
QFrame[kind=beat] { border-left: 4px solid @border; }
QFrame[kind=currentBeat] { background: @card; border-left: 4px solid @navy; }
QFrame[kind=strip] { background: @chrome; border-top: 1px solid @border; min-height: 148px; max-height: 148px; }
QFrame[kind=flatCard] { background: @card; border: 1px solid @border; border-radius: 10px; min-width: 215px; max-width: 215px; }
QFrame[kind=right] { background: @card; border: 2px solid @green; border-radius: 10px; }
QFrame[kind=wrong] { background: @card; border: 2px solid @vermilion; border-radius: 10px; }
QTextBrowser[kind=prose] { color: @ink; background: transparent; font-size: 15px; }
QFrame[kind=prompt] { background: @card; border: 2px solid @amber; border-radius: 10px; }
QLabel[kind=title] { font-size: 30px; font-weight: bold; }
QLabel[kind=headline] { font-size: 20px; font-weight: bold; }
QLabel[kind=name] { font-size: 17px; font-weight: bold; }
QLabel[kind=heading] { color: @quiet; font-size: 12px; font-weight: bold; }
QLabel[kind=body] { font-size: 15px; }
QLabel[kind=strong] { font-size: 15px; font-weight: bold; }
QLabel[kind=result] { color: @card; background: @navy; border-radius: 6px; padding: 0 10px; font-size: 17px; font-weight: bold; }
QLabel[kind=quiet] { color: @quiet; }
QLabel[kind=error] { color: @error; }
QScrollArea, QListWidget { background: transparent; border: none; outline: none; }
QListWidget { color: @quiet; }
QListWidget[kind=winning] { color: @green; font-size: 15px; }
QListWidget::item { padding: 1px 0; border-radius: 4px; }
QListWidget::item:hover { background: @card; }
QListWidget::item:focus { background: @card; border: 2px solid @focus; }
QListWidget::item:selected { color: @ink; background: @card; }
QTableView { background: @paper; gridline-color: @paper; }
QHeaderView, QHeaderView::section, QTableCornerButton::section { color: @quiet; background: @paper; border: none; }
QHeaderView::section:vertical { padding: 0 10px; }
QScrollBar:horizontal { height: 8px; background: transparent; }
QScrollBar::handle:horizontal { background: @idle; border-radius: 4px; min-width: 24px; }
QScrollBar:vertical { width: 8px; background: transparent; }
QScrollBar::handle:vertical { background: @idle; border-radius: 4px; min-height: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QSlider { min-height: 20px; }
QSlider::groove:horizontal { height: 4px; background: @border; border-radius: 2px; }
QSlider::sub-page:horizontal { background: @navy; border-radius: 2px; }
QSlider::sub-page:horizontal:disabled, QSlider::handle:horizontal:disabled { background: @border; }
QSlider::handle:horizontal { background: @navy; width: 16px; margin: -6px 0; border-radius: 7px; }
QSlider::handle:horizontal:focus { background: @focus; }
)";

constexpr auto narrowSheet = R"(
QPushButton { padding: 5px 5px; font-size: 13px; }
QPushButton[kind=card] { padding: 0; }
nimbridge--ModeBar QPushButton, nimbridge--MarkBar QPushButton, QFrame[kind=pages] QPushButton, QFrame[kind=form] QPushButton
    { padding: 5px 2px; font-size: 12px; }
QPushButton#example { padding: 3px 0; font-size: 11px; }
QPushButton[kind=card] QLabel[kind=quiet] { font-size: 11px; }
QFrame[kind=panel] { min-width: 250px; max-width: 250px; }
QFrame[kind=pages] { min-width: 122px; max-width: 122px; }
QFrame[kind=form] { min-width: 220px; max-width: 220px; }
nimbridge--MarkBar QPushButton { font-size: 11px; }
QFrame[kind=form] QCheckBox, QListWidget#pageList { font-size: 11px; }
QFrame[kind=column] { min-width: 270px; max-width: 270px; }
QFrame[kind=flatCard] { min-width: 190px; max-width: 190px; }
QLabel[kind=headline] { font-size: 17px; }
QLabel[kind=name] { font-size: 14px; }
)";

} // namespace

void useTheme(const Theme& theme)
{
    const Palette& colours = theme.palette();
    if (!qApp->property(themeProperty).isValid())
        QApplication::setStyle(QStringLiteral("Fusion"));
    qApp->setProperty(themeProperty, static_cast<int>(theme.name()));
    QPalette palette(colours.chrome, colours.chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, mix(colours.idle, colours.quiet, 0.3));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.paper);
    palette.setColor(QPalette::Link, colours.blue);
    palette.setColor(QPalette::Highlight, colours.navy);
    palette.setColor(QPalette::HighlightedText, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    QApplication::setPalette(palette);
    QApplication::setFont(fontFor(Role::Text, baseText));
}

Theme currentTheme()
{
    return Theme::named(static_cast<ThemeName>(qApp->property(themeProperty).toInt()));
}

double scaleFor(QSize window)
{
    constexpr double steps = 7;
    const double ratio = std::min(static_cast<double>(window.width()) / designSize.width(),
                                  static_cast<double>(window.height()) / designSize.height());
    return std::max(1.0, std::floor(ratio * steps * 0.97) / steps);
}

QString styleSheetFor(const Theme& theme, double scale, bool isNarrow)
{
    const Palette& p = theme.palette();
    const QHash<QString, QColor> colours{
        {QStringLiteral("paper"), p.paper},
        {QStringLiteral("chrome"), p.chrome},
        {QStringLiteral("card"), p.card},
        {QStringLiteral("border"), p.border},
        {QStringLiteral("ink"), p.ink},
        {QStringLiteral("quiet"), p.quiet},
        {QStringLiteral("idle"), p.idle},
        {QStringLiteral("navy"), p.navy},
        {QStringLiteral("amber"), p.amber},
        {QStringLiteral("green"), p.green},
        {QStringLiteral("blue"), p.blue},
        {QStringLiteral("vermilion"), p.vermilion},
        {QStringLiteral("focus"), theme.name() == ThemeName::Dark ? p.amber : mix(p.amber, p.ink, 0.2)},
        {QStringLiteral("error"), mix(p.vermilion, p.ink, 0.2)},
    };
    const QString source = QString::fromLatin1(sheet) + QLatin1StringView(isNarrow ? narrowSheet : "");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(QStringLiteral(R"(@(\w+)|(\d+)(?=px))")).globalMatch(source)) {
        result += QStringView(source).sliced(copied, match.capturedStart() - copied);
        result += match.hasCaptured(1) ? colours.value(match.captured(1)).name()
                                       : QString::number(static_cast<int>(match.captured(2).toInt() * scale + 0.25));
        copied = match.capturedEnd();
    }
    return result + source.mid(copied);
}

QSize roomOn(const QScreen& screen)
{
    constexpr QSize frame(16, 48);
    return screen.availableSize() - frame;
}

void sizeDialog(QWidget& dialog, QSize wanted)
{
    const QSize room = roomOn(*dialog.parentWidget()->screen());
    dialog.resize((wanted * scaleOf(*dialog.parentWidget())).boundedTo(room));
}

double scaleOf(const QWidget& widget)
{
    return widget.fontInfo().pixelSize() / baseText;
}

QLabel* plainLabel(const char* kind, const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("kind", QLatin1StringView(kind));
    return label;
}

QLabel* wrappedLabel(const char* kind, const QString& text)
{
    QLabel* label = plainLabel(kind, text);
    label->setWordWrap(true);
    // A long word must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* namedButton(const char* name, const QString& text)
{
    QPushButton* button = named(name, new QPushButton(text));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* buttonFor(QAction& action)
{
    const QString text = withoutMnemonic(action.text());
    QPushButton* button = namedButton(qUtf8Printable(action.objectName() + QStringLiteral("Button")), text);
    button->setEnabled(action.isEnabled());
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    QObject::connect(&action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    button->setCheckable(action.isCheckable());
    button->setChecked(action.isChecked());
    QObject::connect(&action, &QAction::toggled, button, &QPushButton::setChecked);
    return button;
}

QPushButton* menuButton(const char* name, const QString& text)
{
    QPushButton* button = namedButton(name, {});
    button->setMenu(new QMenu(button));
    setMenuText(*button, text);
    return button;
}

void setMenuText(QPushButton& button, const QString& text)
{
    button.setText(text + QStringLiteral(" ▾"));
    button.setAccessibleName(text);
}

QAction* addChoice(QMenu& menu, QString text, bool isTicked, const std::function<void()>& choose)
{
    QAction* action = menu.addAction(text.replace(u'&', QStringLiteral("&&")), &menu, choose);
    action->setCheckable(true);
    action->setChecked(isTicked);
    return action;
}

QMessageBox* messageBox(QWidget& parent, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, &parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

QString withoutMnemonic(QString text)
{
    // Chinese menus give the mnemonic in brackets.
    return text.remove(QRegularExpression(QStringLiteral(R"(\(&.\)|&)")));
}

void keepOffStage(QWidget& widget)
{
    widget.setProperty(offStage, true);
}

bool isOnStage(const QWidget& widget)
{
    return widget.property(onStage).toDouble() > 0 || (!widget.isWindow() && isOnStage(*widget.parentWidget()));
}

double leastTextOnStage(const QWidget& widget)
{
    constexpr double atDesignSize = 20;
    return atDesignSize * std::max(1.0, static_cast<double>(widget.screen()->size().height()) / designSize.height());
}

void setOnStage(QWidget& page, bool isOnStage, double textSize)
{
    const double scale = isOnStage ? leastTextOnStage(page) * std::max(1.0, textSize) / baseText : 0;
    if (page.property(onStage).toDouble() != scale || (isOnStage && page.isWindow())) {
        page.setProperty(onStage, scale);
        page.setStyleSheet(isOnStage ? styleSheetFor(currentTheme(), scale) : QString());
    }
    for (QWidget* widget : page.findChildren<QWidget*>()) {
        if (isOnStage ? widget->property(offStage).toBool() && !widget->isHidden()
                      : widget->property(hiddenOnStage).toBool()) {
            widget->setProperty(hiddenOnStage, isOnStage);
            widget->setVisible(!isOnStage);
        }
    }
}

void setKind(QWidget& widget, const char* kind)
{
    widget.setProperty("kind", QLatin1StringView(kind));
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

void setNote(QLabel& label, const char* kind, const QString& text)
{
    setKind(label, kind);
    label.setText(text);
}

void showOrHide(QLabel& label, const QString& text)
{
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace nimbridge
