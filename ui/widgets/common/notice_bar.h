#pragma once

#include "ui/widgets/common/look.h"

#include <QFrame>

namespace nimbridge {

/// A strip for news that needs no answer. It shows while it has any, until it is dismissed.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    NoticeBar();

    /// Empty text is no news.
    void add(const QString& text);
    /// For news that needs no action. It goes away by itself.
    void addBriefly(const QString& text);

private:
    QLabel* m_text = named("notice", wrappedLabel("body"));
};

} // namespace nimbridge
