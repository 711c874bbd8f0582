#include "app/shell/present/stay_awake.h"

#ifdef QT_DBUS_LIB
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace nimbridge {

StayAwake::StayAwake([[maybe_unused]] const QString& reason)
{
#ifdef QT_DBUS_LIB
    const auto call = [](const QString& method, const QVariantList& arguments) {
        const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
        auto message =
            QDBusMessage::createMethodCall(service, QStringLiteral("/org/freedesktop/ScreenSaver"), service, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    };
    // Nothing waits for the desktop, whose answer may come after the talk is over.
    m_release = [call, cookie = QDBusPendingReply<uint>(
                           call(QStringLiteral("Inhibit"), {QCoreApplication::applicationName(), reason}))] {
        auto* watcher = new QDBusPendingCallWatcher(cookie, QCoreApplication::instance());
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [=] {
            if (cookie.isValid())
                call(QStringLiteral("UnInhibit"), {cookie.value()});
            watcher->deleteLater();
        });
    };
#elif defined(Q_OS_WIN)
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
    m_release = [] { SetThreadExecutionState(ES_CONTINUOUS); };
#endif
}

} // namespace nimbridge
