#include "app/shell/common/preferences.h"

#include "ui/text/words.h"
#include "ui/widgets/canvas/picture_view.h"

#include <QActionGroup>
#include <QFile>
#include <QMenu>
#include <QSettings>
#include <QTemporaryDir>

namespace nimbridge {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array themeNames{"light"_L1, "dark"_L1, "print"_L1};

QString chosenIn(const QActionGroup& group)
{
    return group.checkedAction()->data().toString();
}

// Qt parses a file once for the whole program, and tells only that first reader of a fault. So a copy is read.
bool isDamaged(const QSettings& settings)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"settings"_s);
    if (!folder.isValid() || !QFile::copy(settings.fileName(), path))
        return settings.status() == QSettings::FormatError;
    const QSettings copy(path, settings.format());
    // A file is parsed only as far as it is asked for.
    std::ignore = copy.allKeys();
    return copy.status() == QSettings::FormatError;
}

} // namespace

Preferences::Preferences(QMenu& menu)
{
    const auto usual = PictureView::usualDuration.count();
    const auto number = [](auto value) { return QString::number(value); };
    m_theme = addGroup(menu, tr("&Theme"), u"theme"_s,
                       {{tr("&Light"), themeNames[0]}, {tr("&Dark"), themeNames[1]}, {tr("&Print"), themeNames[2]}},
                       themeNames[0]);
    m_textSize = addGroup(menu, tr("Text &size"), u"textPercent"_s,
                          {{tr("&Small"), number(85)},
                           {tr("&Medium"), number(100)},
                           {tr("&Large"), number(120)},
                           {tr("&Very large"), number(145)}},
                          number(100));
    m_animation = addGroup(menu, tr("&Animation"), u"animationMilliseconds"_s,
                           {{tr("&Slow"), number(3 * usual)},
                            {tr("&Normal"), number(usual)},
                            {tr("&Fast"), number(usual / 2)},
                            {tr("&Off"), number(0)}},
                           number(usual));
    for (const QActionGroup* group : {m_theme, m_textSize, m_animation})
        connect(group, &QActionGroup::triggered, this, &Preferences::changed);
    // Each language is named in itself, so that it can be found from any other.
    const QActionGroup* languages = addGroup(
        menu, tr("&Language"), u"language"_s,
        {{tr("The system’s"), {}}, {u"English"_s, u"en"_s}, {u"Русский"_s, u"ru"_s}, {u"简体中文"_s, u"zh"_s}}, {});
    connect(languages, &QActionGroup::triggered, this,
            [this](const QAction* action) { emit languageChosen(action->data().toString()); });
}

QActionGroup* Preferences::addGroup(QMenu& menu, const QString& title, const QString& setting, const Choices& choices,
                                    const QString& usual)
{
    QMenu* submenu = menu.addMenu(title);
    auto* group = new QActionGroup(submenu);
    group->setObjectName(setting);
    const QString stored = QSettings().value(setting, usual).toString();
    const bool isKnown = std::ranges::count(choices, stored, &Choices::value_type::second) > 0;
    for (const auto& [text, value] : choices) {
        QAction* action = group->addAction(submenu->addAction(text));
        action->setData(value);
        action->setCheckable(true);
        action->setChecked(value == (isKnown ? stored : usual));
    }
    connect(group, &QActionGroup::triggered, this,
            [setting](const QAction* action) { QSettings().setValue(setting, action->data()); });
    return group;
}

std::chrono::milliseconds Preferences::animation() const
{
    return std::chrono::milliseconds(chosenIn(*m_animation).toInt());
}

ThemeName Preferences::theme() const
{
    return static_cast<ThemeName>(std::ranges::find(themeNames, chosenIn(*m_theme)) - themeNames.begin());
}

double Preferences::textSize() const
{
    return chosenIn(*m_textSize).toDouble() / 100;
}

QString Preferences::language()
{
    const QString code = QSettings().value("language"_L1).toString();
    return QStringList{u"en"_s, u"ru"_s, u"zh"_s}.contains(code) ? code : QString();
}

QString Preferences::fault()
{
    const QSettings settings;
    if (isDamaged(settings))
        return fill(tr("Some settings in “%1” are damaged, so the usual ones stand in for them."),
                    {settings.fileName()});
    return settings.isWritable()
               ? QString()
               : fill(tr("“%1” cannot be written, so settings will not be kept."), {settings.fileName()});
}

} // namespace nimbridge
