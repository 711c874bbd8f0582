#pragma once

#include <QBoxLayout>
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

    /// Puts the buttons in two rows if one would be wider than this.
    void fitInto(int width);

signals:
    void chosen(int index);

private:
    QButtonGroup* m_group = new QButtonGroup(this);
    std::array<QBoxLayout*, 2> m_rows{new QHBoxLayout, new QHBoxLayout};
    QStringList m_choices;
};

} // namespace nimbridge
