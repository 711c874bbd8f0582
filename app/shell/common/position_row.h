#pragma once

#include "app/shell/common/opened.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"
#include "ui/widgets/panels/position_bar.h"

#include <QFrame>

namespace nimbridge {

/// The strip across the top of a page: the position bar, some buttons, and a line for errors and guesses.
/// What is typed is read and laid out on a worker.
class PositionRow : public QFrame {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Typed, Pasted, Game };

    explicit PositionRow(const QList<QAction*>& buttons);

    /// The document whose position is shown, and whose layout a retyped graph keeps.
    void follow(const Document& document);
    /// What was pasted is read as a file would be.
    void enter(const QString& text, const ReadOptions& options = {}, Source source = Source::Typed);
    void focusBar();
    /// Lays the line for errors and guesses over this widget, where it takes no room.
    void floatLineOver(QWidget& ground);
    void showError(const Error& error);
    /// What to say beside the next position that is followed.
    void setNotices(Notices notices) { m_notices = std::move(notices); }

signals:
    void entered(const Opened& opened);
    void dataPasted(const QMimeData& mime);

private:
    void showLine(const char* kind, const QString& text);

    PositionBar* m_bar = new PositionBar;
    QLabel* m_line = named("positionNote", wrappedLabel("quiet"));
    std::optional<Document> m_document;
    Notices m_notices;
    Job m_reader;
    Job m_printer;
};

} // namespace nimbridge
