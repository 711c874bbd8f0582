#pragma once

#include "core/teach/lesson.h"

#include <QCoreApplication>
#include <QMenu>

#include <functional>

namespace nimbridge {

/// What a teacher can start from.
class NewPages {
    Q_DECLARE_TR_FUNCTIONS(nimbridge::NewPages)
public:
    /// One title page.
    static Lesson lesson();
    /// An item for each kind of page, and for each board that the games offer.
    static void fillMenu(QMenu& menu, const std::function<void(Lesson::Page)>& add);
    /// Asks for an image, copies it into the folder unless it is there, and gives the Markdown that shows it.
    static void choosePicture(QWidget& parent, const QString& folder, const std::function<void(const QString&)>& then);
};

} // namespace nimbridge
