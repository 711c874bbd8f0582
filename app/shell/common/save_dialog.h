#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace nimbridge {

/// Asks where to save a file, and asks again before anything that is there is replaced.
class SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(nimbridge::SaveDialog)

public:
    using Siblings = std::function<QStringList(const QString&)>;
    using Then = std::function<void(const QString&)>;

    struct Wanted {
        QString suggestion;
        /// Added to a name that lacks it, even one with a dot of its own, such as `week 1.2`.
        QString ending;
        QString filter;
        /// The other files that a choice would write. May be empty.
        Siblings siblingsOf;
    };

    static void ask(QWidget& parent, const Wanted& wanted, const Then& then);
};

} // namespace nimbridge
