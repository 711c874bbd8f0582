#pragma once

#include "ui/picture/theme.h"

#include <QObject>

#include <chrono>

class QActionGroup;
class QMenu;

namespace nimbridge {

/// The choices that last from one start to the next, each as a submenu. A stored value that is none of its choices
/// counts as the usual one.
class Preferences : public QObject {
    Q_OBJECT
public:
    explicit Preferences(QMenu& menu);

    std::chrono::milliseconds animation() const;
    ThemeName theme() const;
    /// 1 is usual.
    double textSize() const;
    /// en, ru or zh, or empty for the system's.
    static QString language();
    /// What is wrong with the file of settings, if anything.
    static QString fault();

signals:
    void changed();
    void languageChosen(const QString& code);

private:
    using Choices = std::vector<std::pair<QString, QString>>;

    QActionGroup* addGroup(QMenu& menu, const QString& title, const QString& setting, const Choices& choices,
                           const QString& usual);

    QActionGroup* m_theme;
    QActionGroup* m_textSize;
    QActionGroup* m_animation;
};

} // namespace nimbridge
