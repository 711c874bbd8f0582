#pragma once

#include "core/play/reveal.h"
#include "ui/boards/scene.h"
#include "ui/export/lesson_export.h"

#include <QJsonObject>
#include <QWidget>

#include <variant>

namespace nimbridge {

class StudyPage;

/// What a class is shown of a page.
struct Slide {
    std::optional<Scene> scene;
    std::vector<ChartData> charts;
    QString headline;
    QString text;
    /// The xor table or mex row that goes with the text.
    Picture figure;
    /// Whose move it is, and which page of a lesson this is.
    QString status;
    QString pageNumber;
    /// The board leaves room for a chart, even while there is none.
    bool hasRoomForChart = false;
    /// The teacher's words, as a Caption has them.
    Paragraphs prose;
    std::size_t shownParagraphs = SIZE_MAX;
    Caption::Yielding yielding = Caption::Yielding::Neither;
    /// What the headline would have been, where that is the title of a page.
    QString lead;
    /// Set if the words have the stage to themselves.
    std::optional<CaptionPlace> place;
};

/// What saving a page writes: a document, or the bytes of a lesson.
using Contents = std::variant<Document, QByteArray>;

/// One tab of the window. The defaults are those of a page with no board and no answers.
class Page : public QWidget {
    Q_OBJECT
public:
    virtual QString title() const = 0;
    /// The board that the window's actions are for. It may be this page, one inside it, or null.
    virtual StudyPage* study() { return nullptr; }
    /// The same, even while an exercise keeps it from being changed or exported.
    virtual StudyPage* boardInView() { return study(); }
    /// A page that is not in view does no searching, and keeps no large table.
    virtual void setInView(bool /*isInView*/) {}

    virtual void setPresenting(bool /*isPresenting*/) {}
    virtual bool followsClicker() const { return true; }
    /// One press of a clicker, 1 or -1. False if there is nothing more that way.
    virtual bool stepBy(int /*steps*/) { return false; }

    virtual bool hidesAnswers() { return m_hides; }
    virtual void setHidesAnswers(bool hides) { m_hides = hides; }
    /// The stage that the hidden answer has been revealed to.
    virtual Disclosure disclosure() { return Disclosure::Moves; }
    /// Goes one stage on.
    virtual void revealMore() {}
    /// Sets a lesson's board up again as its page has it.
    virtual void reset() {}
    virtual bool canReset() const { return false; }

    virtual Slide slide() { return {.headline = title()}; }
    /// For the lecturer's eyes only.
    virtual QString notes() { return {}; }
    /// The whole lesson, if the page shows one.
    virtual std::optional<LessonSource> lesson() const { return std::nullopt; }

    /// Set if the page itself can be saved, and its changes undone.
    virtual std::optional<Contents> contents() const { return std::nullopt; }
    virtual bool canUndo() const { return false; }
    virtual bool canRedo() const { return false; }
    virtual void undo() {}
    virtual void redo() {}
    /// Its own file, if it has one.
    const QString& file() const { return m_file; }
    virtual void setFile(const QString& path) { m_file = path; }
    /// What opens the page again at the next start. Empty for a page that is not opened again, or is a document.
    virtual QJsonObject bookmark() const { return {}; }

signals:
    /// Any of the above may now give another answer.
    void changed();

private:
    bool m_hides = false;
    QString m_file;
};

} // namespace nimbridge
