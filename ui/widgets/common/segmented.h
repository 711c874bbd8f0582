#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace nimbridge {

/// A row of buttons of which one is down.
class Segmented : public QWidget {
    Q_OBJECT

public:
    explicit Segmented(const char* name, const QStringList& choices = {});

    void setChoices(const QStringList& choices);
    /// Does not signal. An index out of range leaves none down.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* m_group = new QButtonGroup(this);

    QStringList m_choices;
};

} // namespace nimbridge
