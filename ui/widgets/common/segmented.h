#pragma once

#include <QWidget>

class QBoxLayout;
class QButtonGroup;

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
    QButtonGroup* m_group;
    std::array<QBoxLayout*, 2> m_rows{};
    QStringList m_choices;
};

} // namespace nimbridge
