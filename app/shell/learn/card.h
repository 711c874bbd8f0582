#pragma once

#include "ui/widgets/common/look.h"

#include <QLayout>
#include <QPushButton>

namespace nimbridge {

/// A button that holds a title and some lines that wrap.
class Card : public QPushButton {
public:
    explicit Card(const char* name);

    /// An empty status takes no room.
    void setWords(const QString& title, const QString& text, const QString& status = {});
    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

private:
    QLabel* m_title = wrappedLabel("strong");
    QLabel* m_text = wrappedLabel("quiet");
    QLabel* m_status = wrappedLabel("heading");
};

} // namespace nimbridge
