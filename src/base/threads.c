#include "base/threads.h"

#include "base/gate.h"

#ifdef WEND_NO_THREADS

wend_status wn_crew_start(crew **started, memory *memory, uint32_t helpers)
{
    (void)memory, (void)helpers;
    *started = NULL;
    return WEND_ERROR_LIMIT;
}

void wn_crew_stop(crew *self, memory *memory)
{
    (void)self, (void)memory;
}

void wn_crew_run(crew *self, wend_job_fn *job, void *data, uint32_t helpers)
{
    (void)self, (void)helpers;
    job(data, 0);
}

#else

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
typedef HANDLE thread;
typedef SRWLOCK mutex;
typedef CONDITION_VARIABLE condition;
#define THREAD_MAIN DWORD WINAPI
#define THREAD_DONE 0
#define thread_start(it, run, data) ((*(it) = CreateThread(NULL, 0, run, data, 0, NULL)) != NULL)
#define thread_join(it) (WaitForSingleObject(it, INFINITE), CloseHandle(it))
#define mutex_init(it) (InitializeSRWLock(it), true)
#define mutex_destroy(it) ((void)(it))
#define mutex_lock AcquireSRWLockExclusive
#define mutex_unlock ReleaseSRWLockExclusive
#define condition_init(it) (InitializeConditionVariable(it), true)
#define condition_destroy(it) ((void)(it))
#define condition_wait(it, lock) SleepConditionVariableSRW(it, lock, INFINITE, 0)
#define wake_one WakeConditionVariable
#define wake_all WakeAllConditionVariable
#else
#include <pthread.h>
typedef pthread_t thread;
typedef pthread_mutex_t mutex;
typedef pthread_cond_t condition;
#define THREAD_MAIN void *
#define THREAD_DONE NULL
#define thread_start(it, run, data) (pthread_create(it, NULL, run, data) == 0)
#define thread_join(it) pthread_join(it, NULL)
#define mutex_init(it) (pthread_mutex_init(it, NULL) == 0)
#define mutex_destroy pthread_mutex_destroy
#define mutex_lock pthread_mutex_lock
#define mutex_unlock pthread_mutex_unlock
#define condition_init(it) (pthread_cond_init(it, NULL) == 0)
#define condition_destroy pthread_cond_destroy
#define condition_wait pthread_cond_wait
#define wake_one pthread_cond_signal
#define wake_all pthread_cond_broadcast
#endif

struct crew {
    thread threads[WEND_MAX_THREADS];
    uint32_t count;

    // The stages of a step follow each other closely, so a thread lingers on these before it
    // sleeps.
    shared_flag has_work, is_idle;

    mutex lock; // guards all that follows
    condition called, finished;
    wend_job_fn *job;
    void *data;
    uint32_t wanted, busy; // threads that may still join the job, and those that are in it
    int32_t last_index;
    bool stopping;
};

static THREAD_MAIN help(void *argument)
{
    crew *self = argument;
    mutex_lock(&self->lock);
    int32_t index = ++self->last_index;
    while (!self->stopping) {
        if (self->wanted == 0) {
            condition_wait(&self->called, &self->lock);
            continue;
        }
        self->busy++;
        wn_flag_set(&self->has_work, --self->wanted > 0);
        wn_flag_set(&self->is_idle, false);
        mutex_unlock(&self->lock);
        self->job(self->data, index);
        mutex_lock(&self->lock);
        self->wanted = 0; // a call that returns has found no work left
        wn_flag_set(&self->has_work, false);
        wn_flag_set(&self->is_idle, --self->busy == 0);
        if (self->busy == 0)
            wake_one(&self->finished);
        mutex_unlock(&self->lock);
        wn_flag_linger(&self->has_work);
        mutex_lock(&self->lock);
    }
    mutex_unlock(&self->lock);
    return THREAD_DONE;
}

static bool make_locks(crew *self)
{
    if (!mutex_init(&self->lock))
        return false;
    if (condition_init(&self->called)) {
        if (condition_init(&self->finished))
            return true;
        condition_destroy(&self->called);
    }
    mutex_destroy(&self->lock);
    return false;
}

wend_status wn_crew_start(crew **started, memory *memory, uint32_t helpers)
{
    crew *self = wn_allocate_zeroed(memory, sizeof *self);
    if (!self)
        return WEND_ERROR_MEMORY;
    if (!make_locks(self)) {
        wn_release(memory, self, sizeof *self);
        return WEND_ERROR_LIMIT;
    }
    wn_flag_set(&self->is_idle, true);
    for (; self->count < helpers; self->count++) {
        if (!thread_start(&self->threads[self->count], help, self)) {
            wn_crew_stop(self, memory);
            return WEND_ERROR_LIMIT;
        }
    }
    *started = self;
    return WEND_OK;
}

void wn_crew_stop(crew *self, memory *memory)
{
    if (!self)
        return;
    mutex_lock(&self->lock);
    self->stopping = true;
    wake_all(&self->called);
    mutex_unlock(&self->lock);
    for (uint32_t i = 0; i < self->count; i++)
        thread_join(self->threads[i]);
    condition_destroy(&self->finished);
    condition_destroy(&self->called);
    mutex_destroy(&self->lock);
    wn_release(memory, self, sizeof *self);
}

void wn_crew_run(crew *self, wend_job_fn *job, void *data, uint32_t helpers)
{
    mutex_lock(&self->lock);
    self->job = job;
    self->data = data;
    self->wanted = helpers;
    mutex_unlock(&self->lock);
    wn_flag_set(&self->has_work, true);
    for (uint32_t i = 0; i < helpers; i++)
        wake_one(&self->called);

    job(data, 0);

    wn_flag_linger(&self->is_idle);
    mutex_lock(&self->lock);
    self->wanted = 0;
    wn_flag_set(&self->has_work, false);
    while (self->busy > 0)
        condition_wait(&self->finished, &self->lock);
    mutex_unlock(&self->lock);
}

#endif
