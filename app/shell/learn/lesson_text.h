#pragma once

#include "ui/widgets/common/markdown_view.h"

#include <QBoxLayout>
#include <QFrame>
#include <QStringList>
#include <QTimer>

#include <optional>

namespace nimbridge {

/// The words of a lesson's page, beat under beat, with the current one marked. Its links point at the board or open
/// the glossary, and its code can be copied.
class LessonText : public QWidget {
    Q_OBJECT
public:
    LessonText();

    /// Each is Markdown. Images come from `folder`.
    void showBeats(const QStringList& beats, qsizetype current, const QString& folder);
    /// Null if there is no beat.
    QWidget* currentBeat() const { return m_frames.value(m_current); }

signals:
    void beatChosen(qsizetype beat);
    /// Of a phrase in the current beat. It is empty once the pointer has left the phrase.
    void pointed(const QString& cue);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addBeat();
    void point(qsizetype beat, const QString& cue);
    void followPointer();
    void choose(qsizetype beat);
    void define(const QString& key);
    void offerCopies(const QString& markdown);

    QStringList m_beats;
    qsizetype m_current = 0;
    /// The pointer must rest on a phrase of another beat to bring it up, so that it can cross the words.
    QTimer m_rest;
    qsizetype m_pointedBeat = 0;
    QString m_cue;
    /// The beat to go back to when the pointer leaves that phrase.
    std::optional<qsizetype> m_home;
    QList<QFrame*> m_frames;
    QList<MarkdownView*> m_views;
    QBoxLayout* m_copies = new QHBoxLayout;
};

} // namespace nimbridge
