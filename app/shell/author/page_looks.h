#pragma once

#include "ui/export/lesson_export.h"
#include "ui/widgets/common/job.h"

#include <QImage>
#include <QObject>
#include <QTimer>

#include <map>

namespace nimbridge {

/// How a page comes out on the stage, and what is wrong with it.
struct PageLook {
    QImage image;
    QString fault;
    QStringList notices;
};

/// Checks and draws the pages of a draft on a worker, the current one first, and each only when it has changed.
class PageLooks : public QObject {
    Q_OBJECT
public:
    PageLooks();

    void follow(LessonSource source, std::size_t current);
    /// Does no work until it is next told to follow.
    void rest();
    /// Null until it is known.
    const PageLook* of(std::size_t page) const;

signals:
    void found();

private:
    std::string keyOf(std::size_t page) const;
    void lookAtNext();
    static PageLook lookAt(const LessonSource& source, std::size_t page, Budget& budget);

    LessonSource m_source;
    std::size_t m_current = 0;
    std::map<std::string, PageLook> m_looks;
    QTimer m_pause;
    Job m_job;
};

} // namespace nimbridge
