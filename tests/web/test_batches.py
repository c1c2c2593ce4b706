import asyncio

from yakazu_web.web.batches import Batches


def ask_all(work, questions, give_up=None):
    async def together():
        batches = Batches(work)
        asked = [asyncio.create_task(batches.ask(question)) for question in questions]
        await asyncio.sleep(0)
        if give_up is not None:
            asked[give_up].cancel()
        answers = await asyncio.gather(*asked, return_exceptions=True)
        return answers, await batches.ask(7)

    return asyncio.run(together())


def test_questions_that_come_together_share_bounded_batches_and_each_gets_its_own_answer():
    sizes = []

    def double(numbers):
        sizes.append(len(numbers))
        return [2 * number for number in numbers]

    assert ask_all(double, range(250)) == (list(range(0, 500, 2)), 14)
    assert sizes == [200, 50, 1]


def test_a_failure_reaches_its_whole_batch_and_no_later_one():
    answers, later = ask_all(lambda numbers: [14 // number for number in numbers], [1, 0])
    assert ([type(answer) for answer in answers], later) == ([ZeroDivisionError] * 2, 2)


def test_one_who_gives_up_disturbs_nobody():
    answers, _ = ask_all(list, [1, 2, 3], give_up=0)
    assert answers[1:] == [2, 3]
