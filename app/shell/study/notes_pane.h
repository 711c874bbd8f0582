#pragma once

#include "ui/widgets/common/look.h"

#include <QFrame>
#include <QPlainTextEdit>
#include <QPointer>

namespace nimbridge {

class Page;

/// The teacher's notes on the current tab. A document's can be edited, and a lesson's only read.
class NotesPane : public QFrame {
    Q_OBJECT
public:
    NotesPane();

    void follow(Page& page);

private:
    QPlainTextEdit* m_text = named<QPlainTextEdit>("notes");
    QPointer<Page> m_page;
};

} // namespace nimbridge
